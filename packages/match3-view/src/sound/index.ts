export type { Sounds } from './bank';
export { PAIRS, type SoundName } from './names';
export { noise } from './noise';
export { pairEffect } from './pairs';
export { inScale, type Tune } from './scale';
