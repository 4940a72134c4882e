import { plural, t } from '@lingui/core/macro';
import {
  cells,
  type GoalProgress,
  type OpenCell,
  type OpenEvent,
  type OpenState,
  type Place,
} from '@puzzle/merge-core';
import { translate } from '@puzzle/three-kit';
import { formatNumber, type MirrorCell } from '@puzzle/three-kit/ui';
import { type Landscape, lookOf, pieceOf, type Theme, type Thing } from '../theme';

export const jokersInWords = (jokers: number): string => plural(jokers, { one: '# joker', other: '# jokers' });

export const peopleInWords = (people: number): string => plural(people, { one: '# person', other: '# people' });

export const movesInWords = (moves: number): string => plural(moves, { one: '# move', other: '# moves' });

export const levelInWords = (number: number): string => t`Level ${number}`;

export const pieceName = (theme: Theme, thing: Thing): string => translate(lookOf(theme, thing).name);

/** What a goal still asks for. */
export function goalInWords(theme: Theme, goal: GoalProgress): string {
  const left = formatNumber(goal.left);
  if (goal.type === 'population') return t`People to house: ${left}.`;
  if (goal.type === 'rubble') return t`Rubble to clear: ${left}.`;
  const name = pieceName(theme, goal.type === 'trap' ? 'wanderer' : pieceOf(goal));
  return goal.type === 'trap' ? t`${name} to trap: ${left}.` : t`${name} to build: ${left}.`;
}

export const goalsInWords = (theme: Theme, { goals }: OpenState): string =>
  goals.flatMap((goal) => (goal.left ? goalInWords(theme, goal) : [])).join(' ');

function blockedInWords(landscape: Landscape): string {
  if (landscape === 'island') return t`Sea`;
  return landscape === 'river' ? t`River` : t`Rock`;
}

function mirrorCell(theme: Theme, cell: OpenCell, landscape: Landscape): MirrorCell {
  if (cell.type === 'empty') return { piece: '', label: t`Empty` };
  if (cell.type === 'blocked') return { piece: 'x', label: blockedInWords(landscape), locked: true };
  if (cell.type !== 'building') return { piece: 'x', label: pieceName(theme, cell.type) };
  const { tier, chain } = cell;
  const [building, people] = [pieceName(theme, pieceOf(cell)), peopleInWords(cell.population)];
  // A digit stands for a tier of the main chain.
  return { piece: chain ? 'x' : String(tier), label: t`${building}, tier ${tier}, ${people}` };
}

export const mirrorCells = (theme: Theme, state: OpenState, landscape: Landscape): MirrorCell[][] =>
  cells(state).map((line) => line.map((cell) => mirrorCell(theme, cell, landscape)));

function placeInWords(place: Place): string {
  const [row, column] = [place.row + 1, place.col + 1];
  return t`row ${row}, column ${column}`;
}

function endInWords({ ending }: OpenState): string {
  if (ending === 'goals-met') return t`Level won.`;
  return ending === 'out-of-moves' ? t`No moves are left. Game over.` : t`The city is full. Game over.`;
}

function describe(theme: Theme, event: OpenEvent, state: OpenState): string {
  const name = (thing: Thing): string => pieceName(theme, thing);
  switch (event.type) {
    case 'placed':
    case 'arrived': {
      const building = name(event.type === 'placed' ? pieceOf(event) : 'wanderer');
      return t`${building} placed.`;
    }
    case 'merged': {
      const [count, building] = [event.from.length, name(pieceOf(event))];
      return plural(count, { one: `# merged into ${building}.`, other: `# merged into ${building}.` });
    }
    case 'earned':
      return t`Joker earned.`;
    case 'bought': {
      const [building, price] = [name(event.tier), jokersInWords(event.price)];
      return t`${building} bought for ${price}.`;
    }
    case 'dealt': {
      const building = name(event.queue[0]);
      return state.status === 'playing' ? t`Next: ${building}.` : '';
    }
    case 'stored': {
      const [piece, building] = [name(event.piece), event.taken && name(event.taken)];
      return building ? t`${piece} stored. Next: ${building}.` : t`${piece} stored.`;
    }
    case 'crumbled':
    case 'discarded': {
      const piece = name(event.type === 'crumbled' ? 'wildcard' : 'remover');
      return event.type === 'crumbled' ? t`${piece} turned to rubble.` : t`${piece} thrown away.`;
    }
    case 'stepped': {
      const [wanderer, place] = [name('wanderer'), placeInWords(event.to)];
      return t`${wanderer} stepped to ${place}.`;
    }
    case 'trapped': {
      const [wanderer, building] = [name('wanderer'), name(pieceOf(event))];
      return t`${wanderer} trapped, and turned into ${building}.`;
    }
    case 'removed': {
      const piece = name(event.was.type === 'building' ? pieceOf(event.was) : 'rubble');
      return t`${piece} cleared.`;
    }
    case 'progressed':
      return '';
    case 'ended':
      return endInWords(state);
  }
}

/** What a move came to, for a screen reader. */
export function describeTurn(theme: Theme, events: readonly OpenEvent[], state: OpenState): string {
  const [population, moves] = [formatNumber(state.score), formatNumber(state.movesLeft ?? 0)];
  const standing = state.goals.length ? goalsInWords(theme, state) : t`Population ${population}.`;
  const limit = state.movesLeft && state.status === 'playing' ? t`Moves left: ${moves}.` : '';
  return [...events.map((event) => describe(theme, event, state)), standing, limit].filter(Boolean).join(' ');
}
