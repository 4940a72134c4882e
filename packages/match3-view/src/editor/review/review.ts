import type { OpenRules, Tuning } from '@puzzle/match3-core';
import type { Config } from '../../rules-types';
import { boardOf, type Draft } from '../draft/draft';
import { teleporterEnds } from '../draft/teleporters';
import { errorOn, type Finding } from './finding';
import { FIRST_SEED, playableConfig, startError } from './start-error';

/** What is known of a draft so far. */
export interface Review {
  readonly findings: readonly Finding[];
  /** The share of its games that the greedy bot wins. */
  readonly winRate?: number;
  readonly suggestion?: { readonly moves: number; readonly stars?: NonNullable<Tuning['stars']> };
  readonly done: boolean;
}

export const RATE_DEALS = 200;
const TUNING_DEALS = 100;
/** The suggested limit is the one at which the bot wins this share of its games. */
export const SUGGESTED_RATE = 0.6;
/** The most that the editor sets. */
export const MAX_MOVES = 99;

const GOAL_CODES = ['nothing-to-collect', 'short-supply', 'unreachable', 'no-way-out', 'needs-pair'];

function check(rules: OpenRules, config: Config): Finding[] {
  const problemsOf = (checked: Config): Finding[] => {
    const problems = rules.checkLevel(checked);
    if (!problems.ok) return [errorOn('unplayable')];
    return problems.value.map(({ code, severity, cells }) => ({ code, severity, cells }) as Finding);
  };
  const isOfGoal = ({ code }: Finding): boolean => GOAL_CODES.includes(code);
  const all = problemsOf(config);
  if (!all.some(isOfGoal)) return all;
  // A problem does not say which goal it is about, so each goal is checked alone.
  const ofGoals = (config.goals ?? []).flatMap((each, goal) =>
    problemsOf({ ...config, goals: [each] })
      .filter(isOfGoal)
      .map((finding) => ({ ...finding, goal })),
  );
  return [...ofGoals, ...all.filter((finding) => !isOfGoal(finding))];
}

/** Checks a draft, has the bot play it, and looks for a move limit. It yields after each, since they take longer in turn. */
export function* review(rules: OpenRules, draft: Draft): Generator<Review> {
  const config = playableConfig(draft);
  const code = startError(rules, config, FIRST_SEED);
  if (code) {
    return yield {
      findings: [errorOn(code, code === 'teleporter-loop' ? teleporterEnds(boardOf(draft)) : [])],
      done: true,
    };
  }
  const findings = check(rules, config).sort((a, b) => a.severity.localeCompare(b.severity));
  const isHopeless = findings.some(({ code }) => code === 'unplayable' || code === 'nothing-to-collect');
  yield { findings, done: isHopeless };
  if (isHopeless) return;

  const played = rules.simulate(config, { deals: RATE_DEALS });
  const winRate = played.ok ? played.value.winRate?.rate : undefined;
  yield { findings, winRate, done: false };

  // The search would play a level that cannot be won for 999 moves a game.
  const longest = winRate ? undefined : rules.simulate({ ...config, moves: MAX_MOVES }, { deals: 20 });
  const isWinnable = !longest || (longest.ok && longest.value.wins > 0);
  const tuned = isWinnable ? rules.tune(config, { winRate: SUGGESTED_RATE, deals: TUNING_DEALS }) : undefined;
  const { moves, stars } = tuned?.ok ? tuned.value : { moves: null, stars: null };
  const suggestion = moves && moves <= MAX_MOVES ? { moves, stars: stars ?? undefined } : undefined;
  yield { findings, winRate, suggestion, done: true };
}
