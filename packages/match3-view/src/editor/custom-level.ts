import type { Level } from '../play/levels';
import type { Draft } from './draft/draft';
import { playableConfig } from './review/start-error';

/** A draft in play. */
export interface CustomLevel extends Level {
  readonly draft: Draft;
}

/** As many letters as the editor lets a name have, and the HUD shows. */
export const MAX_NAME = 30;

export function shortName(name: string): string {
  // Control characters and those that turn the text round would upset the words beside the name.
  const letters = [...name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim()];
  return letters.length > MAX_NAME ? `${letters.slice(0, MAX_NAME - 1).join('')}…` : letters.join('');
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
