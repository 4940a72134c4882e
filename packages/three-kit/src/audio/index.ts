export { type Bus, Mixer } from './mixer';
export { type Effect, type PhraseOptions, phrase } from './phrase';
export { Sequencer } from './sequencer';
export { arrange, type Score, type Section, type Song } from './song';
export { Sound, type SoundBank, type Volumes } from './sound';
export { playNote } from './synth';
export type { Curve, Layer, Note, Voice } from './voice';
