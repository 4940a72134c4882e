import { BLOCK, CHAINED, GROWTH, ICE, ITEM, KIND } from '../board/code';
import type { Counted } from '../config/config';
import type { Level } from '../config/level';
import { supplyOf } from '../mechanics/goals';
import { closure } from './closure';
import { type Problem, problem } from './problem';
import type { Reach } from './reach';
import { neighboursOf } from './ways';

const KINDS = { block: BLOCK, ice: ICE, growth: GROWTH, item: ITEM };

/** Whether a piece that starts on a cell can be brought to one that `isEnd`, by falls and swaps. */
function canTravel({ layout }: Level, reach: Reach, start: number, isEnd: (cell: number) => boolean): boolean {
  const { ways, vacated, occupied, matched } = reach;
  const stepsFrom = (cell: number): number[] => [
    ...ways.to[cell].filter((next) => vacated.has(next)),
    // The gem that it trades places with must make a match where it stood.
    ...(matched.has(cell) ? neighboursOf(layout, cell).filter((next) => occupied.has(next)) : []),
  ];
  return reach.open.has(start) && [...closure([start], stepsFrom)].some(isEnd);
}

function canCollect(level: Level, reach: Reach, type: Counted, cell: number): boolean {
  const { struck, matched } = reach;
  if (type === 'item')
    return canTravel(level, reach, cell, (end) => level.flows.some(({ exits }) => exits.includes(end)));
  if (type !== 'ice') return struck.has(cell);
  const breaksAt = (end: number): boolean =>
    struck.has(end) || neighboursOf(level.layout, end).some((beside) => matched.has(beside));
  return canTravel(level, reach, cell, breaksAt);
}

/** For each one on the board at the start, the cells that must be reached to collect it. */
function targetsOf({ layout, codes, tiles }: Level, type: Counted): number[][] {
  if (type === 'treasure') return layout.treasures.map((cells) => cells.filter((cell) => tiles[cell]));
  const isTarget = (cell: number): boolean =>
    type === 'tile'
      ? tiles[cell] > 0
      : type === 'chain'
        ? (codes[cell] & CHAINED) !== 0
        : (codes[cell] & KIND) === KINDS[type];
  return layout.cells.filter(isTarget).map((cell) => [cell]);
}

/** How many more can turn up before the moves run out. */
function comingInTime(level: Level, type: Counted): number {
  const moves = level.milestones || !level.moves ? Number.POSITIVE_INFINITY : level.moves;
  // Growth spreads only after a move that hits none, and the last move must hit some.
  if (type === 'growth') return moves - 1;
  return level.arrivals
    .filter((arrival) => arrival.type === type)
    .reduce((sum, { count, every }) => sum + Math.min(count, Math.floor(moves / every)), 0);
}

function checkCounted(level: Level, reach: Reach, field: string, type: Counted, count?: number): Problem | undefined {
  const supply = supplyOf(level, type);
  if (!supply) return problem('error', 'nothing-to-collect', `${field} is for ${type}, and the level has none`);
  const needed = count ?? supply;
  const targets = targetsOf(level, type);
  const coming = comingInTime(level, type);
  const most = targets.length + coming;
  if (needed > most) {
    const limit = most === supply ? `the level has ${most}` : `only ${most} can appear within the move limit`;
    return problem('error', 'short-supply', `${field} needs ${needed} of ${type}, and ${limit}`);
  }

  const isLost = (cell: number): boolean => !canCollect(level, reach, type, cell);
  const lostTargets = targets.map((cells) => cells.filter(isLost)).filter((cells) => cells.length);
  const spawns = [...new Set(level.flows.flatMap((flow) => flow.spawns))];
  const isComingLost = type === 'growth' ? count === undefined : coming > 0 && spawns.every(isLost);
  if (targets.length - lostTargets.length + (isComingLost ? 0 : coming) >= needed) return undefined;
  const lost = lostTargets.length ? lostTargets.flat() : spawns;
  return type === 'item'
    ? problem('error', 'no-way-out', `${field} needs an item that has no way to an exit`, level.layout, lost)
    : problem('error', 'unreachable', `${field} needs ${type} that no match or blast can reach`, level.layout, lost);
}

/** Why a level's goal cannot be met, if it cannot. */
export function checkGoal(level: Level, reach: Reach, index: number): Problem | undefined {
  const goal = level.goals[index];
  const field = `config.goals[${index}]`;
  if (goal.type === 'color') return undefined;
  if (goal.type !== 'score') return checkCounted(level, reach, field, goal.type, goal.count);
  // Spare moves are paid only after the win, and items are paid with no multiplier.
  const { waves, waveStep, spareMove: _, item, ...points } = level.scoring;
  const wavesScore = Object.values(points).some(Boolean) && (waveStep > 0 || waves.some(Boolean));
  if (wavesScore || item * supplyOf(level, 'item') >= goal.count) return undefined;
  return problem('error', 'short-supply', `${field} needs ${goal.count} points, and config.scoring cannot give them`);
}
