import { shortName } from '@puzzle/three-kit/editor';
import type { Level } from '../play/levels';
import type { Draft } from './draft/draft';
import { playableConfig } from './review/start-error';

/** A draft in play. */
export interface CustomLevel extends Level {
  readonly draft: Draft;
}

/** `linked` leaves the page to come back to the player's own game. A tip is left out, since anyone can write one. */
export const customLevel = (draft: Draft, id: string, seed: number): CustomLevel => ({
  id,
  seed,
  draft,
  name: shortName(draft.name),
  config: playableConfig(draft),
  chapter: 0,
  custom: true,
  linked: true,
});
