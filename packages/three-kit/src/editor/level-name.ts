import { t } from '@lingui/core/macro';

/** A level as an editor holds it: plain data, of which the kit knows only the name. */
export interface NamedDraft {
  readonly name: string;
}

/** As many letters as an editor lets a name have, and a HUD shows. */
export const MAX_NAME = 30;

/** Anybody's name for a level, made fit to show. */
export function shortName(name: string): string {
  // Control characters and those that turn the text round would upset the words beside the name.
  const letters = [...name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim()];
  return letters.length > MAX_NAME ? `${letters.slice(0, MAX_NAME - 1).join('')}…` : letters.join('');
}

/** The name that a level has outside the editor, where it cannot be blank. */
export const nameOfDraft = ({ name }: NamedDraft): string => (name.trim() ? name : t`Untitled`);
