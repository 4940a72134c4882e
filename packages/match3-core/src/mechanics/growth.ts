import { EMPTY, GROWTH, isPlain } from '../board/code';
import type { Turn } from '../turn/turn';
import { raiseGoal, reportProgress } from './goals';
import type { ObstacleRule } from './obstacle-rule';

/** Growth stands still and is removed by one hit. */
export const growth: ObstacleRule = {
  hitByAdjacentMatch: true,
  hit(wave, cell) {
    wave.turn.put(cell, EMPTY);
    wave.turn.growthHit = true;
    wave.damage('growth', cell, 0);
  },
};

/** After a move that hit none of it, growth takes one plain gem beside it. */
export function spreadGrowth(turn: Turn): void {
  if (turn.growthHit || !turn.level.hasObstacles) return;
  const { codes, layout } = turn;
  const steps = [-layout.stride, -1, 1, layout.stride];
  const reaches: [number, number][] = [];
  for (const cell of layout.cells) {
    if (codes[cell] !== GROWTH) continue;
    for (const step of steps) if (isPlain(codes[cell + step])) reaches.push([cell, cell + step]);
  }
  if (!reaches.length) return;
  const [from, to] = turn.random.pick(reaches);
  turn.put(to, GROWTH);
  turn.events.push({ type: 'spread', from: layout.places[from], to: layout.places[to] });
  raiseGoal(turn, 'growth');
  reportProgress(turn);
}
