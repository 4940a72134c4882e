export type { Sounds } from './bank';
export { PAIRS, type SoundName } from './names';
