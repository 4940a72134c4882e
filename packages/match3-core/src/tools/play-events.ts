import type { OpenCell } from '../cell';
import type { OpenEvent } from '../event';
import type { OpenPiece, Place } from '../piece';

/** A copy of `cells(state)` that events may change. */
export type LiveBoard = { -readonly [Field in keyof OpenCell]: OpenCell[Field] }[][];

/** A plug-in's states with one of them changed, and nothing if that leaves none. */
function withState(states: OpenCell['mechanics'], name: string, state: number): OpenCell['mechanics'] {
  const { [name]: _before, ...others } = states ?? {};
  const all = state ? { ...others, [name]: state } : others;
  return Object.keys(all).length ? all : undefined;
}

function damage(cell: LiveBoard[number][number], obstacle: string, left: number): void {
  const { piece } = cell;
  const isPiece = piece?.type === obstacle || (piece?.type === 'custom' && piece.mechanic === obstacle);
  if (isPiece && !left) cell.piece = null;
  else if (obstacle === 'block') cell.block = left;
  else if (obstacle === 'tile') cell.tiles = left;
  else if (obstacle === 'chain') cell.chained = false;
  else if (obstacle === 'growth') cell.growth = false;
  else if (piece?.mechanics?.[obstacle])
    cell.piece = { ...piece, mechanics: withState(piece.mechanics, obstacle, left) };
  else cell.mechanics = withState(cell.mechanics, obstacle, left);
}

/** Plays one event on a board, as a view would. It throws if the event does not fit the board. */
export function playEvent(board: LiveBoard, event: OpenEvent): void {
  const at = ({ row, col }: Place): LiveBoard[number][number] => board[row][col];
  const lift = (place: Place, id = at(place).piece?.id): OpenPiece => {
    const { piece, chained } = at(place);
    if (!piece || piece.id !== id || chained) throw new Error(`${event.type} takes a piece that is not free to go`);
    at(place).piece = null;
    return piece;
  };
  const drop = (place: Place, piece: OpenPiece): void => {
    const { hole, block, growth, piece: there } = at(place);
    if (hole || block || growth || there) throw new Error(`${event.type} puts a piece on a cell that is taken`);
    at(place).piece = piece;
  };
  const moveAll = (moves: readonly { id?: number; from: Place; to: Place; spawned?: OpenPiece | null }[]): void => {
    const pieces = moves.map(({ id, from, spawned }) => spawned ?? lift(from, id));
    for (const [index, { to }] of moves.entries()) drop(to, pieces[index]);
  };

  switch (event.type) {
    case 'swapped':
      moveAll([event, { from: event.to, to: event.from }]);
      break;
    case 'shuffled':
    case 'moved':
      moveAll(event.moves);
      break;
    case 'fell':
      moveAll(event.falls.map((fall) => ({ ...fall, from: fall.path[0], to: fall.path[fall.path.length - 1] })));
      break;
    case 'damaged':
      damage(at(event.at), event.obstacle, event.left);
      break;
    case 'unearthed':
      for (const place of event.cells) at(place).treasure = null;
      break;
    case 'cleared':
      for (const [index, place] of event.cells.entries()) lift(place, event.pieces[index].id);
      break;
    case 'created':
      drop(event.at, event.piece);
      break;
    case 'converted':
      for (const { at: place, piece } of event.pieces) drop(place, lift(place, piece.id) && piece);
      break;
    case 'delivered':
      lift(event.at, event.id);
      break;
    case 'spread':
      lift(event.to);
      at(event.to).growth = true;
      break;
    case 'turned':
      for (const cell of board.flat()) cell.spawn = cell.exit = false;
      for (const place of event.spawns) at(place).spawn = true;
      for (const place of event.exits) at(place).exit = true;
      break;
    case 'changed':
      board[event.at.row][event.at.col] = { ...event.cell };
      break;
  }
}
