import { type OpenConfig, unwrap } from '@puzzle/match3-core';
import { rules } from '../scripts/shipped-rules';

/** The cells as written, without the labels of their marks. A level with no board is a plain one of its size. */
function gridOf(config: OpenConfig): string[][] {
  const plainBoard = (): string[] => {
    const { rows, cols } = unwrap(rules.create(config));
    return Array<string>(rows).fill('. '.repeat(cols));
  };
  const { board = plainBoard() } = config;
  const lines = typeof board === 'string' ? board.trim().split('\n') : board;
  return lines.map((line) =>
    line
      .replace(/([$<>])\d+/g, '$1')
      .trim()
      .split(/\s+/),
  );
}

/** The same for a board and its mirror images, whatever its colours, its counts and the way that its belts run. */
export function layoutKey(config: OpenConfig): string {
  const grid = gridOf(config).map((row) =>
    row.map((cell) => cell.replace(/^[a-h]/, '.').replace(/([R~C!])[a-z\d]+/g, '$1')),
  );
  const mirrored = grid.map((row) => row.toReversed());
  return [grid, mirrored, grid.toReversed(), mirrored.toReversed()].map((image) => image.join('/')).sort()[0];
}

/** The most obstacles, plug-ins and items on one cell. A treasure and its sand count as one. */
export const deepestStack = (config: OpenConfig): number =>
  Math.max(...gridOf(config).flatMap((row) => row.map((cell) => new Set(cell.match(/[#IKWCR&=~!<>]/g)).size)));

/** Each kind of cell, goal, arrival and rule in a level, and each pair of those. */
export function traitsOf(config: OpenConfig): string[] {
  const { goals = [], arrivals = [], weights = {} } = config;
  const singles = new Set([
    ...gridOf(config).flatMap((row) => row.map((cell) => cell.replace(/(?<=[C!])\d+|(?<=R)[a-h]/g, ''))),
    ...goals.map((goal) => `goal ${goal.type} ${'special' in goal ? goal.special : ''}`),
    ...arrivals.map(({ type }) => `arriving ${type}`),
    ...Object.values(weights).map((weight) => (weight ? 'a common colour' : 'a colour that is not dealt')),
    ...Object.keys(config.specials ?? {}),
    ...(['firing', 'milestones', 'startSpecials'] as const).filter((field) => config[field]),
    JSON.stringify(config.gravity ?? 'down'),
  ]);
  return [...singles].flatMap((one) => [...singles].filter((other) => one <= other).map((other) => `${one}, ${other}`));
}
