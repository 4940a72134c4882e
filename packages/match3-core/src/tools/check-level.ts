import { ok, type Result } from '@puzzle/engine';
import type { OpenConfig } from '../config/config';
import type { Level } from '../config/level';
import { type Available, readLevel } from '../config/read-level';
import { deal } from '../create';
import type { Flow } from '../play/flow';
import { guarded } from '../plug-in/guarded';
import type { OpenState } from '../state';
import { checkGoal } from './check-goal';
import { checkPace } from './check-pace';
import { closure } from './closure';
import { type Problem, problem } from './problem';
import { type Reach, reachOf } from './reach';
import { waysOf } from './ways';

const TRIAL_DEALS = 8;

/** A first state, or why some deal cannot be played. */
function trialDeal(level: Level): OpenState | string {
  const deals: OpenState[] = [];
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

function problemsOf(level: Level): Problem[] {
  const start = trialDeal(level);
  if (typeof start === 'string') return [problem('error', 'unplayable', start)];

  const [withPairs, withoutPairs] = [reachOf(start, true), reachOf(start, false)];
  const tooFar = checkPace(level);
  const goalProblems = level.goals.flatMap((_, index): Problem[] => {
    const certain = checkGoal(level, withPairs, index);
    if (certain) return [certain];
    const likely = checkGoal(level, withoutPairs, index);
    if (!likely) return tooFar[index] ? [tooFar[index]] : [];
    return [
      {
        ...likely,
        severity: 'warning',
        code: 'needs-pair',
        message: `unless two specials are swapped together, ${likely.message}`,
      },
    ];
  });
  return [...goalProblems, ...checkFilling(level, withPairs)];
}

export function checkLevelWith(available: Available, config: OpenConfig): Result<readonly Problem[]> {
  const level = readLevel(config, available);
  return level.ok ? guarded(() => ok(problemsOf(level.value))) : level;
}
