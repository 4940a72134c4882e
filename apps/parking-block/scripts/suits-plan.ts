import { cells, type State, vehicles } from '@puzzle/slide-core';
import { FIRST_TRUCK_LEVEL, FIRST_WALL_LEVEL, type LevelPlan } from './level-plan';

/** Whether every quarter of the car park has something in it, so that no side looks abandoned. */
function isSpreadOut(state: State): boolean {
  const half = state.size / 2;
  const taken = [0, 0, 0, 0];
  for (const [row, line] of cells(state).entries()) {
    for (const [col, { type }] of line.entries()) {
      if (type !== 'empty') taken[(row < half ? 0 : 2) + (col < half ? 0 : 1)]++;
    }
  }
  return taken.every((count) => count >= 2);
}

/** The tests of taste that a board must pass, beyond having the right optimum. */
export function suitsPlan(state: State, { number, keepSpare, trucks }: LevelPlan): boolean {
  const [hero, ...others] = vehicles(state);
  const parkedTrucks = others.filter(({ length }) => length > 2);
  const across = others.filter(({ axis }) => axis === 'horizontal').length;
  const walls = cells(state)
    .flat()
    .filter(({ type }) => type === 'wall');

  if (!isSpreadOut(state) || across < 2 || others.length - across < 2) return false;
  // A long drive out is the reward, and shows a newcomer which way to go.
  if (number <= FIRST_WALL_LEVEL && hero.col > (number <= 3 ? 0 : 1)) return false;
  if (keepSpare && (others.length < 5 || others.length > 5 + Math.floor(number / 2))) return false;
  if (number === FIRST_TRUCK_LEVEL) {
    const [{ axis, row, col } = hero] = parkedTrucks;
    return parkedTrucks.length === 1 && axis === 'vertical' && col > hero.col && row <= hero.row;
  }
  if (number === FIRST_WALL_LEVEL) return walls.length === 1;
  return !trucks || parkedTrucks.length > 0;
}
