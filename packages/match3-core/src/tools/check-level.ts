import { ok, type Result } from '@puzzle/engine';
import type { Config } from '../config/config';
import type { Level } from '../config/level';
import { readLevel } from '../config/read-level';
import { deal } from '../create';
import type { Flow } from '../mechanics/flow';
import type { State } from '../state';
import { checkGoal } from './check-goal';
import { closure } from './closure';
import { type Problem, problem } from './problem';
import { type Reach, reachOf } from './reach';
import { waysOf } from './ways';

const TRIAL_DEALS = 8;

/** A first state, or why some deal cannot be played. */
function trialDeal(level: Level): State | string {
  const deals: State[] = [];
  for (let seed = 0; seed < TRIAL_DEALS; seed++) {
    const dealt = deal(level, seed);
    if (!dealt.ok) return `with seed ${seed}, ${dealt.error.message}`;
    if (dealt.value.status !== 'playing') return `with seed ${seed}, no arrangement of the gems allows a move`;
    deals.push(dealt.value);
  }
  return deals[0];
}

function checkFilling({ layout, flows }: Level, { open }: Reach): Problem[] {
  const unfedUnder = (some: readonly Flow[]): number[] => {
    const ways = waysOf(layout, some, open);
    const spawns = some.flatMap((flow) => flow.spawns).filter((cell) => open.has(cell));
    const fed = closure(spawns, (cell) => ways.to[cell]);
    return [...open].filter((cell) => !fed.has(cell));
  };
  const never = unfedUnder(flows);
  const problems = never.length ? [problem('error', 'never-fills', 'no new piece can ever fill', layout, never)] : [];
  for (const flow of new Set(flows)) {
    const atTimes = unfedUnder([flow]).filter((cell) => !never.includes(cell));
    const cause = `while gravity is ${flow.direction}, no new piece can fill`;
    if (atTimes.length) problems.push(problem('warning', 'fills-at-times', cause, layout, atTimes));
  }
  return problems;
}

/** What is wrong with a level that `create` accepts: goals that cannot be met, and cells that never fill. */
export function checkLevel(config: Config): Result<readonly Problem[]> {
  const read = readLevel(config);
  if (!read.ok) return read;
  const level = read.value;
  const start = trialDeal(level);
  if (typeof start === 'string') return ok([problem('error', 'unplayable', start)]);

  const [withPairs, withoutPairs] = [reachOf(start, true), reachOf(start, false)];
  const goalProblems = level.goals.flatMap((_, index): Problem[] => {
    const certain = checkGoal(level, withPairs, index);
    if (certain) return [certain];
    const likely = checkGoal(level, withoutPairs, index);
    if (!likely) return [];
    return [
      {
        ...likely,
        severity: 'warning',
        code: 'needs-pair',
        message: `unless two specials are swapped together, ${likely.message}`,
      },
    ];
  });
  return ok([...goalProblems, ...checkFilling(level, withPairs)]);
}
