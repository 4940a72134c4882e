import { vary } from './vary';

/** Where notes are played: two inputs under one volume. */
export interface Bus {
  dry: GainNode;
  reverb: GainNode;
  /** White noise, shared by every note that needs some. */
  noise: AudioBuffer;
  /** The wave built for each list of harmonics. They are slow to build, and belong to one context. */
  waves: WeakMap<readonly number[], PeriodicWave>;
}

const REVERB_SECONDS = 1.8;
/** The limiter's output is untouched below `LINEAR` and never passes `CEILING`. */
const LINEAR = 0.7;
const CEILING = 0.97;

/** Noise that fades and darkens, as a room's echo does. */
function roomResponse(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(2, Math.floor(REVERB_SECONDS * sampleRate), sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let smoothed = 0;
    // The gap before the first echo keeps attacks clear.
    for (let index = Math.floor(0.015 * sampleRate); index < samples.length; index++) {
      const age = index / samples.length;
      smoothed += (vary(1) - smoothed) * (0.55 - 0.45 * age);
      samples[index] = smoothed * Math.exp(-6 * age);
    }
  }
  return buffer;
}

/** A compressor lets the start of a sudden peak through, so a curve after it sets the true ceiling. */
function limiter(context: BaseAudioContext): AudioNode {
  const curve = Float32Array.from({ length: 513 }, (_, index) => {
    const input = index / 128 - 2;
    const over = Math.abs(input) - LINEAR;
    const room = CEILING - LINEAR;
    return over < 0 ? input : Math.sign(input) * (LINEAR + room * Math.tanh(over / room));
  });
  const input = new DynamicsCompressorNode(context, {
    threshold: -8,
    knee: 4,
    ratio: 20,
    attack: 0.002,
    release: 0.15,
  });
  input
    // A shaper's curve spans inputs of ±1, and this one is drawn for ±2.
    .connect(new GainNode(context, { gain: 0.5 }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(context.destination);
  return input;
}

/** The shared reverb and the limiter, on a live or an offline context. */
export class Mixer {
  readonly music: Bus;
  readonly effects: Bus;

  constructor(context: BaseAudioContext) {
    // Frequency modulation leaves a slow offset in the wave, which is never heard but uses up headroom.
    const output = new BiquadFilterNode(context, { type: 'highpass', frequency: 35, Q: -3 });
    output.connect(limiter(context));
    const room = new ConvolverNode(context, { buffer: roomResponse(context) });
    room.connect(output);
    const noise = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    noise.getChannelData(0).forEach((_, index, samples) => {
      samples[index] = vary(1);
    });
    const addBus = (): Bus => {
      const bus = {
        dry: new GainNode(context),
        reverb: new GainNode(context),
        noise,
        waves: new WeakMap<readonly number[], PeriodicWave>(),
      };
      bus.dry.connect(output);
      bus.reverb.connect(room);
      return bus;
    };
    this.music = addBus();
    this.effects = addBus();
  }
}
