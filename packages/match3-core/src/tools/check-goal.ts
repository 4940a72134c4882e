import { COLOR } from '../board/code';
import { stateAt, tilesOf } from '../board/contents';
import { COUNTED, type Counted, type OpenGoal } from '../config/config';
import { type Level, rosterOf } from '../config/level';
import { COLORS } from '../piece';
import { supplyOf } from '../play/goals';
import { stockOf } from './blast-effects';
import { closure } from './closure';
import { type Problem, problem } from './problem';
import type { Reach } from './reach';
import { neighboursOf } from './ways';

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
function targetsOf(level: Level, type: Counted): number[][] {
  const { layout } = level;
  if (type === 'treasure') return layout.treasures.map((cells) => cells.filter((cell) => tilesOf(level)[cell]));
  const slot = rosterOf(level).mechanics.findIndex(({ name }) => name === type);
  return layout.cells.filter((cell) => stateAt(level, slot, cell)).map((cell) => [cell]);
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

/** A plug-in may do anything, so of its own goal only the supply is checked. */
function checkPlugInGoal(level: Level, field: string, { type, count = 1 }: OpenGoal): Problem | undefined {
  const supply = supplyOf(level, type);
  if (supply >= count || rosterOf(level).mechanics.find(({ name }) => name === type)?.goal?.grows) return undefined;
  if (!supply) return problem('error', 'nothing-to-collect', `${field} is for ${type}, and the level has none`);
  return problem('error', 'short-supply', `${field} needs ${count} of ${type}, and the level has ${supply}`);
}

function checkSpecialsGoal(level: Level, field: string, type: string, wanted?: string): Problem | undefined {
  const kindOf = (special: string): string => special.replace(/row|column/, 'line');
  const isWanted = (special: string): boolean =>
    !wanted ||
    special === wanted ||
    (kindOf(special) === kindOf(wanted) && (type === 'fired' || [special, wanted].includes('line')));
  if ((type === 'made' ? Object.values(level.specials) : stockOf(level)).some(isWanted)) return undefined;
  return problem('error', 'nothing-to-collect', `${field} is for a special that the level never gives`);
}

function checkColorGoal({ bag, codes }: Level, field: string, color: number, count: number): Problem | undefined {
  const given = codes.filter((code) => (code & COLOR) === color).length;
  if (bag.includes(color) || given >= count) return undefined;
  return problem('error', 'short-supply', `${field} needs ${count} of a colour that config.weights never deals`);
}

/** Why a level's goal cannot be met, if it cannot. */
export function checkGoal(level: Level, reach: Reach, index: number): Problem | undefined {
  const goal = level.goals[index];
  const field = `config.goals[${index}]`;
  const { type, count = 0 } = goal;
  const counted = COUNTED.find((each) => each === type);
  if (!counted && level.plugIns.some((label) => label.split('@')[0] === type))
    return checkPlugInGoal(level, field, goal);
  // Plug-ins can make, move and destroy anything else.
  if (level.plugIns.length) return counted && !goal.count ? checkPlugInGoal(level, field, goal) : undefined;
  if (counted) return checkCounted(level, reach, field, counted, goal.count);
  if ('color' in goal) return checkColorGoal(level, field, COLORS.indexOf(goal.color) + 1, count);
  if (type !== 'score') return checkSpecialsGoal(level, field, type, 'special' in goal ? goal.special : undefined);
  // Spare moves are paid only after the win, and items are paid with no multiplier.
  const { waves, waveStep, spareMove: _, item, ...points } = level.scoring;
  const wavesScore = Object.values(points).some(Boolean) && (waveStep > 0 || waves.some(Boolean));
  if (wavesScore || item * supplyOf(level, 'item') >= count) return undefined;
  return problem('error', 'short-supply', `${field} needs ${count} points, and config.scoring cannot give them`);
}
