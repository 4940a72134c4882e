import type { Bus } from './mixer';
import type { Curve, Note } from './voice';

/** A fall of 60 dB takes this many time constants. */
const TIME_CONSTANTS = 7;

function periodicWave({ dry, waves }: Bus, harmonics: readonly number[]): PeriodicWave {
  const wave = waves.get(harmonics) ?? new PeriodicWave(dry.context, { imag: [0, ...harmonics] });
  waves.set(harmonics, wave);
  return wave;
}

/** Schedules a note, `note.at` after `origin` on the audio clock. Returns the time at which it falls silent. */
export function playNote(bus: Bus, note: Note, origin: number): number {
  const { context } = bus.dry;
  const { voice } = note;
  const { attack = 0.004, decay, sustain = 0, release = decay ?? 0.1, glide, vibrato, tremolo, filter } = voice;
  const start = origin + note.at;
  const lift = start + Math.max(note.length, attack);
  const end = Math.min(lift + release, decay && !sustain ? start + attack + decay : Infinity);
  const highestHz = context.sampleRate / 2;

  const begin = <Source extends AudioScheduledSourceNode>(source: Source): Source => {
    source.start(start);
    source.stop(end);
    return source;
  };
  const amplifier = (gain: number, fade?: number): GainNode => {
    const node = new GainNode(context, { gain });
    if (fade) node.gain.setTargetAtTime(0, start, fade / TIME_CONSTANTS);
    return node;
  };
  const wobble = (hz: number, depth: number, fade?: number): GainNode => {
    const swing = amplifier(depth, fade);
    begin(new OscillatorNode(context, { frequency: Math.min(hz, highestHz) })).connect(swing);
    return swing;
  };
  const follow = (
    param: AudioParam,
    [first, ...points]: Curve,
    ramp: 'linearRampToValueAtTime' | 'exponentialRampToValueAtTime',
    scale: (value: number) => number,
  ): void => {
    param.value = scale(first);
    param.setValueAtTime(scale(first), start);
    for (const [seconds, value] of points) param[ramp](scale(value), start + seconds);
  };

  const peak = voice.gain * note.level;
  const envelope = amplifier(0);
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
  if (decay) envelope.gain.setTargetAtTime(peak * sustain, start + attack, decay / TIME_CONSTANTS);
  envelope.gain.setTargetAtTime(0, lift, release / TIME_CONSTANTS);

  let input: AudioNode = envelope;
  if (filter) {
    const node = new BiquadFilterNode(context, { type: filter.type, Q: filter.q });
    // Retuning a filter for every sample is costly, and every 128 samples sounds the same.
    for (const param of [node.frequency, node.detune, node.Q, node.gain]) param.automationRate = 'k-rate';
    follow(node.frequency, filter.hz, 'exponentialRampToValueAtTime', (hz) => Math.min(hz, highestHz));
    node.connect(envelope);
    input = node;
  }

  const pitchWobble = vibrato && wobble(...vibrato);
  let lastSource: AudioScheduledSourceNode | undefined;
  for (const pitch of note.pitches) {
    for (const { wave = 'sine', ratio = 1, detune = 0, gain = 1, decay: fade, fm } of voice.layers) {
      const frequency = 440 * 2 ** ((pitch - 69) / 12) * ratio;
      let source: OscillatorNode | AudioBufferSourceNode;
      if (wave === 'noise') {
        source = new AudioBufferSourceNode(context, { buffer: bus.noise, loop: true });
        // From anywhere in the loop, so that no two hits are alike.
        source.start(start, Math.random() * bus.noise.duration);
        source.stop(end);
      } else if (frequency < highestHz) {
        const shape = typeof wave === 'string' ? { type: wave } : { periodicWave: periodicWave(bus, wave) };
        source = begin(new OscillatorNode(context, { ...shape, frequency, detune }));
        if (fm) wobble(frequency * fm[0], frequency * fm[1], fm[2]).connect(source.frequency);
        if (glide) follow(source.detune, glide, 'linearRampToValueAtTime', (semitones) => detune + 100 * semitones);
        pitchWobble?.connect(source.detune);
      } else continue;
      (gain === 1 && !fade ? source : source.connect(amplifier(gain, fade))).connect(input);
      lastSource = source;
    }
  }
  if (!lastSource) return start;

  let output: AudioNode = envelope;
  if (tremolo) {
    const [hz, depth] = tremolo;
    const swell = amplifier(1 - depth / 2);
    wobble(hz, depth / 2).connect(swell.gain);
    output = output.connect(swell);
  }
  // Even in the centre: a panner is 3 dB quieter than none, and panning a voice should not change its level.
  output = output.connect(new StereoPannerNode(context, { pan: voice.pan }));
  output.connect(bus.dry);
  const send = voice.reverb ? output.connect(amplifier(voice.reverb)) : undefined;
  send?.connect(bus.reverb);
  // Cut off from the bus, the note's nodes cost nothing and can be collected.
  lastSource.onended = () => {
    output.disconnect();
    send?.disconnect();
  };
  return end;
}
