import { COVER, EMPTY, GEM, KIND, LOOSE, outermostOf } from '../board/code';
import { type Level, rosterOf } from '../config/level';
import { areaBlast } from '../play/blasts';
import { supplyOf } from '../play/goals';
import type { OpenState } from '../state';
import { Turn } from '../turn/turn';
import { blastEffects, stockOf } from './blast-effects';
import { closure } from './closure';
import { neighboursOf, type Ways, waysOf } from './ways';

/** What can ever happen on a level. It errs toward "can", so what it rules out is a real error. */
export interface Reach {
  /** The cells that pieces can pass, once every obstacle that can be broken is gone. */
  readonly open: ReadonlySet<number>;
  readonly ways: Ways;
  /** The cells that can hold a loose piece, be part of a match, be struck, and be left by their piece. */
  readonly occupied: ReadonlySet<number>;
  readonly matched: ReadonlySet<number>;
  readonly struck: ReadonlySet<number>;
  readonly vacated: ReadonlySet<number>;
}

/** The cells of every line of three, and every square where those match, that a swap or a fall can complete. */
function matchable(
  { layout, codes, squares }: Level,
  occupied: ReadonlySet<number>,
  vacated: ReadonlySet<number>,
): Set<number> {
  const holdsGem = (cell: number): boolean => occupied.has(cell) || (codes[cell] & KIND) === GEM;
  const lines = layout.cells.flatMap((cell) => [1, layout.stride].map((step) => [cell - step, cell, cell + step]));
  if (squares)
    lines.push(...layout.cells.map((cell) => [cell, cell + 1, cell + layout.stride, cell + layout.stride + 1]));
  const changes = (cell: number, line: readonly number[]): boolean =>
    occupied.has(cell) &&
    (vacated.has(cell) || neighboursOf(layout, cell).some((other) => occupied.has(other) && !line.includes(other)));
  return new Set(lines.filter((line) => line.every(holdsGem) && line.some((cell) => changes(cell, line))).flat());
}

/** A propeller, a hammer or a plug-in may reach any cell. */
const canHitAnywhere = (level: Level): boolean =>
  level.plugIns.length > 0 || level.boosters.hammer > 0 || stockOf(level).includes('propeller');

/** Breaks what can be hit, lets pieces into the room that this makes, and repeats until nothing changes. */
export function reachOf(start: OpenState, withPairs: boolean): Reach {
  const { level } = start.inner;
  const { layout, codes, flows } = level;
  const turn = new Turn(start);
  const effects = blastEffects(level, withPairs);
  const exits = supplyOf(level, 'item') ? flows.flatMap((flow) => flow.exits) : [];
  const sources = [
    ...flows.flatMap((flow) => flow.spawns),
    ...layout.cells.filter((cell) => codes[cell] & (LOOSE | COVER)),
  ];
  const struck = new Set(canHitAnywhere(level) ? layout.cells : []);
  const firedFrom = new Set<number>();
  for (;;) {
    const known = struck.size;
    const open = new Set(
      layout.cells.filter((cell) => codes[cell] === EMPTY || codes[cell] & LOOSE || struck.has(cell)),
    );
    const ways = waysOf(layout, flows, open);
    const occupied = closure(
      sources.filter((cell) => open.has(cell)),
      (cell) => ways.to[cell],
    );
    const gaps = [...struck, ...exits, ...layout.cells.filter((cell) => codes[cell] === EMPTY)];
    const vacated = closure(gaps, (cell) => ways.from[cell]);
    const matched = matchable(level, occupied, vacated);

    for (const cell of matched) {
      struck.add(cell);
      for (const beside of neighboursOf(layout, cell))
        if (rosterOf(level).mechanics[outermostOf(codes[beside])]?.hitByNeighbours) struck.add(beside);
    }
    for (const cell of occupied) {
      const canFire =
        level.tapped || struck.has(cell) || neighboursOf(layout, cell).some((beside) => occupied.has(beside));
      if (!canFire || firedFrom.has(cell)) continue;
      firedFrom.add(cell);
      for (const effect of effects) {
        if (effect !== 'color') for (const reached of areaBlast(turn, effect, cell, 0).cells) struck.add(reached);
      }
    }
    if (effects.includes('color')) {
      for (const cell of layout.cells) if (occupied.has(cell) || (codes[cell] & KIND) === GEM) struck.add(cell);
    }
    if (struck.size === known) return { open, ways, occupied, matched, struck, vacated };
  }
}
