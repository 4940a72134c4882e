import { phrase, type Song, Sound } from '@puzzle/three-kit/audio';
// The kit's own copy: a signal from another copy would not be followed.
import { signal } from '../../packages/three-kit/node_modules/@preact/signals';

export interface Live {
  sound: Sound<'beep'>;
  volumes: Record<'music' | 'effects', { value: number }>;
  /** Unset until the sound makes one. */
  context?: BaseAudioContext;
  /** Oscillators and noise sources: how many have been scheduled, and how many of those have ended. */
  sources: { scheduled: number; ended: number };
  /** The peak that has reached the speaker in the last 0.7 seconds. */
  peak(): number;
  setHidden(hidden: boolean): void;
}

/** These tests wait in real time for notes to end, so the notes are short. */
const song: Song = {
  bpm: 120,
  voices: { tone: { layers: [{}], gain: 0.2, reverb: 0.2 } },
  sections: [{ parts: { tone: 'C4 E4 G4 E4 C4 E4 G4 E4' } }],
};

/** A real `Sound` with a meter on its output. Lifting a finger plays `beep`. */
export function startLive(music: number, effects: number): Live {
  const volumes = { music: signal(music), effects: signal(effects) };
  const beep = () => phrase({ layers: [{}], gain: 0.3 }, 'A4', { step: 1 });
  let meter: AnalyserNode | undefined;
  const live: Live = {
    sound: new Sound({ song, effects: { beep } }, volumes),
    volumes,
    sources: { scheduled: 0, ended: 0 },
    peak() {
      const samples = new Float32Array(32_768);
      meter?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    },
    // A headless page is never really hidden.
    setHidden(value) {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
  document.addEventListener('pointerup', () => live.sound.play('beep'));

  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, node: AudioNode, [target]) {
      if (target instanceof AudioDestinationNode) {
        live.context = node.context;
        meter = new AnalyserNode(node.context, { fftSize: 32_768 });
        Reflect.apply(connect, node, [meter]);
      }
      return Reflect.apply(connect, node, [target]);
    },
  });
  AudioScheduledSourceNode.prototype.stop = new Proxy(AudioScheduledSourceNode.prototype.stop, {
    apply(stop, source: AudioScheduledSourceNode, [when]) {
      live.sources.scheduled++;
      source.addEventListener('ended', () => live.sources.ended++);
      stop.call(source, when);
    },
  });
  return live;
}
