import { cells, type State, vehicles } from '../src/index';

export interface Best {
  /** The lowest final `state.moves`. */
  readonly moves: number;
  /** The fewest slides that win with it. */
  readonly slides: number;
}

/** The text of a board with a wall all round it, a character a cell, and how each vehicle's character steps. */
function picture(state: State): { board: string; signOf: Map<string, string>; strides: Map<string, number> } {
  const width = state.cols + 2;
  const signOf = new Map(vehicles(state).map(({ id }, index) => [id, String.fromCharCode(48 + index)]));
  const rows = cells(state).map((row) =>
    row.map((cell) => (cell.type === 'vehicle' ? signOf.get(cell.id) : cell.type === 'wall' ? '#' : '.')).join(''),
  );
  const edge = '#'.repeat(width);
  const strides = vehicles(state).map(({ id, axis }) => [signOf.get(id), axis === 'horizontal' ? 1 : width]);
  return { board: `${edge}#${rows.join('##')}#${edge}`, signOf, strides: new Map(strides as [string, number][]) };
}

const put = (board: string, cell: number, sign: string): string => board.slice(0, cell) + sign + board.slice(cell + 1);

function slidesOf(board: string, sign: string, stride: number): string[] {
  const [first, last] = [board.indexOf(sign), board.lastIndexOf(sign)];
  const found: string[] = [];
  for (const [front, back, step] of [
    [last, first, stride],
    [first, last, -stride],
  ]) {
    let now = board;
    for (let gone = 0; now[front + gone + step] === '.'; gone += step) {
      now = put(put(now, front + gone + step, sign), back + gone, '.');
      found.push(now);
    }
  }
  return found;
}

/** The best win, by a breadth-first search through the board's text that shares nothing with the solver. */
export function plainBest(state: State, limit: number): Best | 'unsolvable' | 'too-large' {
  const { board, signOf, strides } = picture(state);
  const hero = signOf.get(state.hero) as string;
  const width = state.cols + 2;
  const isWon = (now: string): boolean =>
    ({
      left: now.indexOf(hero) % width === 1,
      right: now.lastIndexOf(hero) % width === state.cols,
      top: Math.floor(now.indexOf(hero) / width) === 1,
      bottom: Math.floor(now.lastIndexOf(hero) / width) === state.rows,
    })[state.exit];

  function distance(starts: string[]): number | 'unsolvable' | 'too-large' {
    const depths = new Map(starts.map((start) => [start, 0]));
    for (const [now, depth] of depths) {
      if (isWon(now)) return depth;
      if (depths.size > limit) return 'too-large';
      for (const [sign, stride] of strides) {
        for (const next of slidesOf(now, sign, stride)) if (!depths.has(next)) depths.set(next, depth + 1);
      }
    }
    return 'unsolvable';
  }

  const slides = distance([board]);
  if (typeof slides === 'string') return slides;
  const last = signOf.get(state.lastPiece ?? '');
  const paid = last ? distance([board, ...slidesOf(board, last, strides.get(last) as number)]) : slides;
  return typeof paid === 'string' ? paid : { moves: state.moves + paid, slides };
}
