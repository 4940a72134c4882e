import type { Effect, Song } from '@puzzle/three-kit/audio';
import type { SoundName } from './names';

export interface Sounds {
  readonly song: Song;
  readonly effects: Partial<Record<SoundName | 'click' | 'star', Effect>>;
}
