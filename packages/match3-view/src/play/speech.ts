import { plural, t } from '@lingui/core/macro';
import { COLORS, cells } from '@puzzle/match3-core';
import { joinPhrases, translate } from '@puzzle/three-kit';
import { formatNumber, type MirrorCell } from '@puzzle/three-kit/ui';
import type { Cell, Direction, Event, GoalProgress, Piece, Place, State } from '../rules-types';
import type { Subject, Theme } from '../theme';

const nameOf = (theme: Theme, subject: Subject): string => translate(theme.lessons[subject]?.[0] ?? subject);

export const directionName = (direction: Direction): string =>
  ({ down: t`down`, up: t`up`, left: t`left`, right: t`right` })[direction];

function pieceName(theme: Theme, piece: Piece): string {
  if (piece.type !== 'gem') return nameOf(theme, piece.type);
  const gem = translate(theme.gems[COLORS.indexOf(piece.color)].name);
  if (!piece.special) return gem;
  if (piece.special === 'row') return t`${gem} row clearer`;
  if (piece.special === 'column') return t`${gem} column clearer`;
  const special = nameOf(theme, piece.special);
  return t`${gem} ${special}`;
}

export function goalName(theme: Theme, { type, color }: GoalProgress): string {
  if (color) return translate(theme.gems[COLORS.indexOf(color)].name);
  return type === 'score' || type === 'color' ? t`Points` : nameOf(theme, type);
}

const layered = (name: string, layers: number): string =>
  plural(layers, { 1: `${name}`, one: `${name} of # layer`, other: `${name} of # layers` });

function contentOf(theme: Theme, { block, piece, hole, growth }: Cell): string {
  if (block) return layered(nameOf(theme, 'block'), block);
  if (piece) return pieceName(theme, piece);
  if (hole) return t`Hole`;
  return growth ? nameOf(theme, 'growth') : t`Empty`;
}

function teleportInWords(to: Place): string {
  const [row, column] = [to.row + 1, to.col + 1];
  return t`teleports to row ${row} column ${column}`;
}

function describeCell(theme: Theme, cell: Cell): string {
  const tile = cell.tiles && layered(nameOf(theme, 'tile'), cell.tiles);
  return joinPhrases([
    contentOf(theme, cell),
    cell.chained && t`chained`,
    tile && t`on ${tile}`,
    cell.treasure !== null && t`over treasure`,
    cell.teleportTo && teleportInWords(cell.teleportTo),
  ]);
}

export const mirrorCells = (theme: Theme, state: State, selected: number | undefined): MirrorCell[][] =>
  cells(state).map((row) =>
    row.map((cell) => {
      const fixed = cell.hole || cell.growth || cell.block > 0;
      return {
        piece: cell.piece?.type === 'gem' ? cell.piece.color : cell.piece || fixed ? 'x' : '',
        label: describeCell(theme, cell),
        locked: fixed || cell.chained,
        selected: !!cell.piece && cell.piece.id === selected,
      };
    }),
  );

function describeEvent(theme: Theme, event: Event): string[] {
  if (event.type === 'created') {
    const piece = pieceName(theme, event.piece);
    return [t`Made: ${piece}.`];
  }
  if (event.type === 'turned') {
    const direction = directionName(event.gravity);
    return [t`Pieces now fall ${direction}.`];
  }
  return event.type === 'shuffled' ? [t`No moves, so the board was reshuffled.`] : [];
}

function describeGoal(theme: Theme, progress: GoalProgress): string {
  const [goal, left] = [goalName(theme, progress), formatNumber(progress.left)];
  return t`${goal}: ${left} to go.`;
}

/** What a move came to, for a screen reader. */
export function describeTurn(theme: Theme, events: readonly Event[], state: State): string {
  const clearings = events.filter((event) => event.type === 'cleared');
  const cleared = formatNumber(clearings.reduce((sum, { cells }) => sum + cells.length, 0));
  const [waves, score, { movesLeft }] = [clearings.length, formatNumber(state.score), state];
  return [
    plural(waves, {
      1: `Cleared ${cleared}.`,
      one: `Cleared ${cleared} in # wave.`,
      other: `Cleared ${cleared} in # waves.`,
    }),
    ...events.flatMap((event) => describeEvent(theme, event)),
    t`Score ${score}.`,
    ...state.goals.map((goal) => describeGoal(theme, goal)),
    ...(movesLeft === null ? [] : [plural(movesLeft, { one: '# move left.', other: '# moves left.' })]),
    ...{ playing: [], won: [t`Level won.`], lost: [t`Game over.`] }[state.status],
  ].join(' ');
}
