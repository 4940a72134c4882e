import type { Level } from '../config/level';
import { playDeals } from './play-deals';
import { type Problem, problem } from './problem';
import { defaultRun } from './simulate';

const TRIAL_GAMES = 24;
/** Luck and skill can beat the bot's best game, but not by this factor. */
const FAR_BEYOND = 5;

/** The goals that ask for far more than the move limit gives time for, by their indexes. */
export function checkPace(level: Level): (Problem | undefined)[] {
  if (!level.moves) return [];
  const best = level.goals.map(() => 0);
  let targets: number[] = [];
  const isFar = (goal: number): boolean => targets[goal] > FAR_BEYOND * (best[goal] + 1);
  for (let first = 0; first < TRIAL_GAMES; first++) {
    const played = playDeals(level, 'greedy', { seed: 0, first, end: first + 1, maxMoves: defaultRun(level.moves) });
    if (!played.ok) return [problem('error', 'unplayable', played.error.message)];
    const { goals } = played.value[0];
    targets = goals.map(({ target }) => target);
    for (const [goal, { target, left }] of goals.entries()) best[goal] = Math.max(best[goal], target - left);
    if (!goals.some((_, goal) => isFar(goal))) return [];
  }
  return level.goals.map(({ type }, goal) => {
    const wanted = type === 'score' ? `${targets[goal]} points` : `${targets[goal]} of ${type}`;
    const cause = `config.goals[${goal}] needs ${wanted}, and the best of ${TRIAL_GAMES} games by the greedy bot got ${best[goal]}`;
    return isFar(goal) ? problem('error', 'short-supply', cause) : undefined;
  });
}
