import { hardestPosition, solve } from '@puzzle/slide-core';
import type { Random } from '@puzzle/three-kit/rules';
import { placeAlong } from '../../board/lane';
import { newPiece, without, withPiece } from '../draft/edits';
import { hasRoom, isWall, type Layout, layoutOf, type Piece, stateOf } from '../draft/layout';

/** A candidate that needs more is passed over, since one such search could take all the time. */
const MAX_STATES = 60_000;
const MAX_CLUSTER = 8000;
/** The share of the time that is spent even when the aim is met at once, to find a board that is more alike. */
const LEAST_SHARE = 0.15;
/** What a changed vehicle costs at the start, in moves. It falls to nothing as the time runs out. */
const COST_OF_A_CHANGE = 0.6;

export interface Rated {
  readonly layout: Layout;
  readonly moves: number;
}

function rate(layout: Layout): Rated | undefined {
  const solution = solve(stateOf(layout), { maxStates: MAX_STATES });
  return solution.ok ? { layout, moves: solution.value.length } : undefined;
}

/** The same vehicles, slid to where they take the most moves. A board with too many positions is rated as it stands. */
function rateAtHardest(layout: Layout): Rated | undefined {
  const hardest = hardestPosition(stateOf(layout), { maxStates: MAX_CLUSTER });
  if (hardest.ok) return { layout: layoutOf(hardest.value.state), moves: hardest.value.moves };
  return hardest.error.code === 'state-limit' ? rate(layout) : undefined;
}

const laneKey = ({ axis, length, row, col }: Piece): string => `${axis} ${length} ${axis === 'horizontal' ? row : col}`;

/** A vehicle that is added or taken away counts as one, and one that is elsewhere in its lane as a third. */
function changesBetween(first: Layout, second: Layout): number {
  const count = (keyOf: (piece: Piece) => string): number => {
    const unmatched = first.pieces.map(keyOf);
    const added = second.pieces.map(keyOf).filter((key) => {
      const index = unmatched.indexOf(key);
      return index < 0 || !unmatched.splice(index, 1);
    });
    return added.length + unmatched.length;
  };
  return (5 * count(laneKey) + count((piece) => `${laneKey(piece)} ${piece.row} ${piece.col}`)) / 6;
}

/** Slides, adds, moves or removes one vehicle. Walls and the hero's row are the maker's, and stay. */
function changed(layout: Layout, random: Random): Layout {
  const movable = layout.pieces.filter((piece) => !isWall(piece));
  const piece = random.pick(movable);
  const choice = random.fraction();
  const slides = choice < 0.15 || (piece.id === layout.hero && choice > 0.55);
  const rest = slides || choice > 0.55 ? without(layout, piece) : layout;
  if (!slides && choice > 0.88) return rest;
  for (let attempt = 0; attempt < 12; attempt++) {
    const next = slides
      ? { ...piece, ...placeAlong(piece, (1 + random.below(3)) * (random.below(2) ? 1 : -1)) }
      : {
          ...newPiece(rest, { length: random.below(4) ? 2 : 3, axis: random.below(2) ? 'vertical' : 'horizontal' }),
          row: random.below(layout.size),
          col: random.below(layout.size),
        };
    if (hasRoom(rest, next)) return withPiece(rest, next);
  }
  return layout;
}

/** Takes off each added vehicle that makes no difference. */
function withoutIdle(found: Rated, start: Layout): Rated {
  const added = found.layout.pieces.filter((piece) => start.pieces.every((old) => laneKey(old) !== laneKey(piece)));
  return added.reduce((best, piece) => {
    const simpler = rate(without(best.layout, piece));
    return simpler && simpler.moves >= best.moves ? simpler : best;
  }, found);
}

/**
 * A board like `start` that takes more moves, by simulated annealing: it aims at a fifth more, with few changes.
 * `timeUsed` runs from 0 to 1. It gives nothing if it finds none in that time.
 */
export function harder(start: Rated, random: Random, timeUsed: () => number): Rated | undefined {
  const aim = start.moves + Math.max(3, Math.round(start.moves / 5));
  const scoreOf = ({ layout, moves }: Rated, cost: number): number =>
    Math.min(moves, aim) - cost * changesBetween(start.layout, layout);
  const isBetter = (found: Rated, than: Rated): boolean =>
    scoreOf(found, COST_OF_A_CHANGE / 2) > scoreOf(than, COST_OF_A_CHANGE / 2);
  // Any change to a hard board loses it many moves, so the search must be willing to go further down.
  const temperature = Math.max(0.7, start.moves / 12);
  let current = start;
  let best: Rated | undefined;
  for (let time = timeUsed(); time < (best && best.moves >= aim ? LEAST_SHARE : 1); time = timeUsed()) {
    const once = changed(current.layout, random);
    const next = rateAtHardest(random.fraction() < 0.5 ? once : changed(once, random));
    if (!next) continue;
    if (next.moves > start.moves && (!best || isBetter(next, best))) best = next;
    const cost = COST_OF_A_CHANGE * (1 - time);
    if (random.fraction() < Math.exp((scoreOf(next, cost) - scoreOf(current, cost)) / temperature)) current = next;
  }
  return best && withoutIdle(best, start.layout);
}
