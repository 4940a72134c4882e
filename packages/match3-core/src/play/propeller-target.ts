import { COLOR, COVER, EMPTY, FIXTURE, GEM, KIND, OCCUPANT, occupantOf, outermostOf, SPECIAL } from '../board/code';
import { type Contents, stateAt, tilesOf } from '../board/contents';
import { buriedAt } from '../board/layout';
import { specialOf } from '../board/special';
import { COLORS } from '../piece';
import type { Marks } from '../turn/marks';
import type { Turn } from '../turn/turn';
import { asksFor } from './goals';

// What a hit on a cell is worth. The choice is part of every replay, so these never change.
const ANY_GEM = 1;
const ANY_OBSTACLE = 2;
const WANTED_GEM = 6;
const WANTED_TARGET = 7;

/** Whether a hit on a cell would do anything. */
export function canBeHit({ codes, stores, roster }: Contents & Pick<Turn, 'roster'>, cell: number): boolean {
  const code = codes[cell];
  const takesHits = (slot: number): boolean => roster.mechanics[slot]?.hit !== undefined;
  if ((code & KIND) === GEM || takesHits(outermostOf(code)) || takesHits(occupantOf(code))) return true;
  return (code & KIND) !== FIXTURE && roster.floors.some((slot) => stores[slot][cell] && takesHits(slot));
}

function worthOfHit(turn: Turn, cell: number, isUnderItem: boolean): number {
  const { codes, goals, left, roster, layout } = turn;
  const code = codes[cell];
  const unmet = goals.filter((_, goal) => left[goal] > 0);
  const isWanted = (type: string): boolean => unmet.some((goal) => goal.type === type);
  let worth = code & (COVER | OCCUPANT) ? ANY_OBSTACLE : ANY_GEM;
  for (const [slot, mechanic] of roster.mechanics.entries()) {
    const state = stateAt(turn, slot, cell);
    if (!state || !(mechanic.hit || mechanic.layer === 'badge')) continue;
    worth += (isWanted(mechanic.name) ? WANTED_TARGET : 0) + (mechanic.danger?.(state) ?? 0);
  }
  const tiles = tilesOf(turn);
  if (tiles[cell] && isWanted('treasure') && buriedAt(layout, tiles, cell) >= 0) worth += WANTED_TARGET;
  if (isUnderItem && code !== EMPTY) worth += WANTED_TARGET;
  const wantsGem = unmet.some(
    (goal) =>
      goal.color === COLORS[(code & COLOR) - 1] ||
      (goal.type === 'fired' && code & SPECIAL && asksFor(goal, specialOf(code))),
  );
  return wantsGem ? worth + WANTED_GEM : worth;
}

/** The cell that does most for the goals, of those that this wave has not hit. Chance settles a tie. 0 if there is none. */
export function chooseTarget(turn: Turn, struck: Marks): number {
  const { codes, goals, left, roster } = turn;
  const isWantedItem = (cell: number): boolean => {
    const { name, leavesAtExit } = roster.mechanics[occupantOf(codes[cell])] ?? {};
    return !!leavesAtExit && goals.some((goal, index) => goal.type === name && left[index] > 0);
  };
  let best: number[] = [];
  let most = 0;
  for (const { cells } of turn.flow.lanes) {
    let isUnderItem = false;
    for (const cell of cells) {
      const worth = !struck.has(cell) && canBeHit(turn, cell) ? worthOfHit(turn, cell, isUnderItem) : 0;
      if (worth > most) [most, best] = [worth, []];
      if (worth && worth === most) best.push(cell);
      isUnderItem ||= (codes[cell] & OCCUPANT) !== 0 && isWantedItem(cell);
    }
  }
  return best.length ? turn.random.pick(best) : 0;
}
