export { type Bus, Mixer } from './mixer';
export { type Effect, type PhraseOptions, phrase } from './phrase';
export type { Volumes } from './playback';
export { Sequencer } from './sequencer';
export { arrange, type Score, type Section, type Song } from './song';
export { Sound } from './sound';
export type { SoundBank } from './sound-player';
export { playNote } from './synth';
export type { Curve, Layer, Note, Voice } from './voice';
