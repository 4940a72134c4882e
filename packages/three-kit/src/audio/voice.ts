/** A value that moves: where it starts, then each point it reaches, in seconds from the start of the note. */
export type Curve = readonly [start: number, ...points: (readonly [seconds: number, value: number])[]];

/** One oscillator or noise source. A voice sounds all of its layers for each pitch of a note. */
export interface Layer {
  /** A list gives the strength of each harmonic, from the fundamental up. Default `sine`. */
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise' | readonly number[];
  /** Frequency as a multiple of the note's. Default 1. */
  ratio?: number;
  /** In cents. */
  detune?: number;
  /** Default 1. */
  gain?: number;
  /** Seconds for this layer to die away, when it goes sooner than the rest of the voice. */
  decay?: number;
  /** Frequency modulation: the modulator's frequency and swing as multiples of the layer's, and the swing's decay. */
  fm?: readonly [ratio: number, depth: number, decay?: number];
}

/** An instrument. Times are in seconds; a decay or a release is the time taken to fall by 60 dB. */
export interface Voice {
  layers: readonly Layer[];
  gain: number;
  /** Default 0.004, which is sharp but does not click. */
  attack?: number;
  /** Without one, the voice holds its level until the note ends. */
  decay?: number;
  /** The share of the level that the decay settles on. Default 0. */
  sustain?: number;
  /** The fade once the note ends. Defaults to `decay`, so that a struck voice rings out, or else to 0.1. */
  release?: number;
  /** Semitones away from the note's pitch. */
  glide?: Curve;
  vibrato?: readonly [hz: number, cents: number];
  /** `depth` is from 0 to 1. */
  tremolo?: readonly [hz: number, depth: number];
  /** `type` defaults to `lowpass`; `hz` stays above 0. */
  filter?: { type?: BiquadFilterType; hz: Curve; q?: number };
  /** From -1 (left) to 1 (right). */
  pan?: number;
  /** How much goes to the shared reverb, from 0 to 1. */
  reverb?: number;
}

/** A note or a chord. Times are in seconds, `at` from the start of its song or effect. */
export interface Note {
  voice: Voice;
  /** MIDI numbers, which may be fractional: 60 is middle C. */
  pitches: readonly number[];
  at: number;
  length: number;
  /** Multiplies the voice's gain. */
  level: number;
}
