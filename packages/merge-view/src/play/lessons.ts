import { t } from '@lingui/core/macro';
import { cells, type OpenState } from '@puzzle/merge-core';
import { type Theme, type Thing, thingOn } from '../theme';
import { pieceName } from './speech';
import { waresOf } from './wares';

/** What a tip teaches once, and How to Play from then on. These ids are stored, and so are permanent. */
export const SUBJECTS = ['joker', 'depot', 'wildcard', 'rubble', 'crumbling', 'remover', 'wanderer', 'c1'] as const;

export type Subject = (typeof SUBJECTS)[number];

/** What a subject's picture shows. */
export const thingOf = (subject: Exclude<Subject, 'joker'>): Thing => (subject === 'crumbling' ? 'rubble' : subject);

/** The subjects that the player has to deal with now. A piece further back in the queue can wait. */
export function subjectsIn(state: OpenState): Subject[] {
  const things = new Set([state.queue[0], ...cells(state).flat().map(thingOn)]);
  const isInPlay = (subject: Subject): boolean => {
    // Before the first merge it would take the place of the lesson on merging.
    if (subject === 'joker') return state.longestChain > 0 && state.jokers > 0 && waresOf(state).length > 0;
    if (subject === 'depot') return state.stored.length > 0;
    const isOtherRubble = subject === (state.settings.mergesClearRubble ? 'rubble' : 'crumbling');
    return !isOtherRubble && things.has(thingOf(subject));
  };
  return SUBJECTS.filter(isInPlay);
}

export function subjectName(theme: Theme, subject: Subject): string {
  if (subject === 'joker') return t`Joker`;
  return subject === 'crumbling' ? t`Loose Rubble` : pieceName(theme, subject);
}

export function lessonOn(theme: Theme, subject: Subject): string {
  switch (subject) {
    case 'joker':
      return t`New kinds of building and chains earn jokers. Tap Joker to buy the piece you need.`;
    case 'depot':
      return t`Tap it to keep the piece in hand for later. A swap costs no move.`;
    case 'wildcard':
      return t`It stands in for any building that completes a merge. Elsewhere it turns to rubble.`;
    case 'rubble':
      return t`It takes up its tile until it is cleared.`;
    case 'crumbling':
      return t`In this level, a merge beside it clears it.`;
    case 'remover':
      return t`It clears rubble, knocks down a building or traps a stray.`;
    case 'wanderer':
      return t`It takes a step each move. Leave it no empty tile to step to, and it is trapped.`;
    case 'c1': {
      const next = pieceName(theme, 'c2');
      return t`A trapped stray leaves one. They merge with each other into: ${next}.`;
    }
  }
}
