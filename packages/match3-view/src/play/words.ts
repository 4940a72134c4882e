import { type Cell, COLORS, cells, type Event, type GoalProgress, type Piece, type State } from '@puzzle/match3-core';
import type { MirrorCell } from '@puzzle/three-kit/ui';
import type { Subject, Theme } from '../theme';

const nameOf = (theme: Theme, subject: Subject): string => theme.lessons[subject]?.[0] ?? subject;

function pieceName(theme: Theme, piece: Piece): string {
  if (piece.type !== 'gem') return nameOf(theme, piece.type);
  const { name } = theme.gems[COLORS.indexOf(piece.color)];
  if (piece.special === 'row' || piece.special === 'column') return `${name} ${piece.special} clearer`;
  return piece.special ? `${name} ${nameOf(theme, piece.special)}` : name;
}

export function goalName(theme: Theme, { type, color }: GoalProgress): string {
  if (color) return theme.gems[COLORS.indexOf(color)].name;
  return type === 'score' || type === 'color' ? 'Points' : nameOf(theme, type);
}

function describeCell(theme: Theme, cell: Cell): string {
  const { piece, block, tiles, teleportTo } = cell;
  const layers = (count: number): string => (count > 1 ? ` of ${count} layers` : '');
  const content = piece
    ? pieceName(theme, piece)
    : cell.hole
      ? 'Hole'
      : cell.growth
        ? nameOf(theme, 'growth')
        : 'Empty';
  return [
    block ? nameOf(theme, 'block') + layers(block) : content,
    cell.chained && 'chained',
    tiles && `on ${nameOf(theme, 'tile')}${layers(tiles)}`,
    cell.treasure !== null && 'over treasure',
    teleportTo && `teleports to row ${teleportTo.row + 1} column ${teleportTo.col + 1}`,
  ]
    .filter(Boolean)
    .join(', ');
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

/** What a move came to, for a screen reader. */
export function describeTurn(theme: Theme, events: readonly Event[], state: State): string {
  const waves = events.filter((event) => event.type === 'cleared');
  const cleared = waves.reduce((sum, { cells }) => sum + cells.length, 0);
  return [
    `Cleared ${cleared}${waves.length > 1 ? ` in ${waves.length} waves` : ''}`,
    ...events.flatMap((event) => {
      if (event.type === 'created') return `Made a ${pieceName(theme, event.piece)}`;
      if (event.type === 'turned') return `Pieces now fall ${event.gravity}`;
      return event.type === 'shuffled' ? 'No moves, so the board was reshuffled' : [];
    }),
    `Score ${state.score}`,
    ...state.goals.map((goal) => `${goalName(theme, goal)}: ${goal.left} to go`),
    ...(state.movesLeft === null ? [] : [`Moves left: ${state.movesLeft}`]),
    ...{ playing: [], won: ['Level won'], lost: ['Game over'] }[state.status],
  ].join('. ');
}
