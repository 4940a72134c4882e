import { fail, ok, type Result } from '@puzzle/engine';
import { indexAt, type Layout, nameOf } from '../board/layout';
import type { Waypoint } from '../event';
import type { Direction } from '../piece';

/** Cells that feed one another straight, over holes and through teleporters. Every cell is in one lane. */
export interface Lane {
  /** From upstream to downstream. */
  readonly cells: readonly number[];
  readonly waypoints: readonly Waypoint[];
  /** Whether new pieces come in at its first cell. */
  readonly spawns: boolean;
}

/** Every way that a piece can move under one direction of gravity. No way leads back to a cell, so settling ends. */
export interface Flow {
  readonly direction: Direction;
  readonly lanes: readonly Lane[];
  /** By cell: the index of its lane, and the cells from which a piece may slide in diagonally. */
  readonly laneOf: readonly number[];
  readonly slidesFrom: readonly (readonly number[])[];
  /** The cells from upstream to downstream. */
  readonly order: readonly number[];
  readonly spawns: readonly number[];
  readonly exits: readonly number[];
}

/** The straight lines of the grid, each from upstream to downstream, holes included. */
function linesOf({ rows, cols, stride }: Layout, direction: Direction): number[][] {
  const vertical = direction === 'down' || direction === 'up';
  return Array.from({ length: vertical ? cols : rows }, (_, line) => {
    const cells = Array.from({ length: vertical ? rows : cols }, (_, along) =>
      vertical ? indexAt(stride, along, line) : indexAt(stride, line, along),
    );
    return direction === 'down' || direction === 'right' ? cells : cells.reverse();
  });
}

/** For each cell, the cell that it feeds straight. A spawn cell and a teleporter's outlet take nothing from above. */
function linkCells(layout: Layout, lines: readonly number[][], sources: ReadonlySet<number>): Map<number, number> {
  const next = new Map<number, number>();
  for (const line of lines) {
    for (const [along, cell] of line.entries()) if (along > 0 && !sources.has(cell)) next.set(line[along - 1], cell);
  }
  for (const [entrance, outlet] of layout.teleporters) next.set(entrance, outlet);
  return next;
}

function leadsTo(ways: ReadonlyMap<number, number[]>, from: number, to: number): boolean {
  const reached = new Set([from]);
  for (const cell of reached) for (const next of ways.get(cell) ?? []) reached.add(next);
  return reached.has(to);
}

/** The diagonal steps, leaving out any that teleporters would turn into a loop. */
function planSlides(
  layout: Layout,
  grid: number[][],
  next: Map<number, number>,
  sources: ReadonlySet<number>,
): number[][] {
  const ways = new Map(layout.cells.map((cell) => [cell, next.has(cell) ? [next.get(cell) as number] : []]));
  const slidesFrom = layout.places.map((): number[] => []);
  for (const [line, cells] of grid.entries()) {
    for (const [along, cell] of cells.entries()) {
      if (!ways.has(cell) || sources.has(cell)) continue;
      for (const from of [grid[line - 1]?.[along - 1], grid[line + 1]?.[along - 1]]) {
        if (!ways.has(from) || (layout.teleporters.length && leadsTo(ways, cell, from))) continue;
        ways.get(from)?.push(cell);
        slidesFrom[cell].push(from);
      }
    }
  }
  return slidesFrom;
}

export function planFlow(layout: Layout, direction: Direction): Result<Flow> {
  const onBoard = new Set(layout.cells);
  const grid = linesOf(layout, direction);
  const lines = grid.map((line) => line.filter((cell) => onBoard.has(cell))).filter((line) => line.length);
  const outlets = new Set(layout.teleporters.map(([, outlet]) => outlet));
  const spawns = layout.spawns.length
    ? layout.spawns
    : lines.map(([first]) => first).filter((cell) => !outlets.has(cell));
  const sources = new Set([...spawns, ...outlets]);
  const next = linkCells(layout, lines, sources);

  const fed = new Set(next.values());
  const laneOf = layout.places.map(() => -1);
  const lanes = layout.cells
    .filter((cell) => !fed.has(cell))
    .map((first, index): Lane => {
      const cells: number[] = [];
      for (let cell: number | undefined = first; cell !== undefined; cell = next.get(cell)) cells.push(cell);
      for (const cell of cells) laneOf[cell] = index;
      const waypoints = cells.map(
        (cell): Waypoint => (outlets.has(cell) ? { ...layout.places[cell], teleported: true } : layout.places[cell]),
      );
      return { cells, waypoints, spawns: spawns.includes(first) };
    });
  const looped = layout.teleporters.find(([entrance]) => laneOf[entrance] < 0);
  if (looped) {
    const cause = `the teleporter here is part of a loop when gravity is ${direction}`;
    return fail('teleporter-loop', `config.board, ${nameOf(layout.places[looped[0]])}: ${cause}`);
  }

  const lineEnds = lines.map((line) => line[line.length - 1]).filter((cell) => !next.has(cell));
  const order = grid[0].flatMap((_, along) => grid.map((line) => line[along])).filter((cell) => onBoard.has(cell));
  const slidesFrom = planSlides(layout, grid, next, sources);
  return ok({
    direction,
    lanes,
    laneOf,
    slidesFrom,
    order,
    spawns,
    exits: layout.exits.length ? layout.exits : lineEnds,
  });
}
