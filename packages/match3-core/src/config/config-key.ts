import { canonicalJson, ok, type Result, type Versioned, versionIn } from '@puzzle/engine';
import { writeBoard } from '../board/write-board';
import { supplyOf } from '../mechanics/goals';
import { DEFAULT_SCORING } from '../mechanics/scoring';
import { VERSION } from '../stamp';
import type { Config, Counted, Scoring } from './config';
import type { Level } from './level';
import { readLevel } from './read-level';

/** The one spelling of a level's config. A field at its default is left out, so that later fields change no key. */
export function configOf(level: Level): Config {
  const { layout, colors, moves, milestones, goals, specials, flows, turnEvery, arrivals } = level;
  const cycle = flows.map(({ direction }) => direction);
  const waves = [...level.scoring.waves];
  while (waves.length > 1 && waves[waves.length - 1] === waves[waves.length - 2] + level.scoring.waveStep) waves.pop();
  const tuned = Object.entries({ ...level.scoring, waves }).filter(
    ([field, value]) => String(value) !== String(DEFAULT_SCORING[field as keyof Scoring]),
  );
  const unlessEmpty = <T extends object>(value: T): T | undefined => (Object.keys(value).length ? value : undefined);
  return {
    board: writeBoard(layout, level),
    colors,
    moves,
    milestones,
    goals: unlessEmpty(goals),
    specials: unlessEmpty(specials),
    gravity: cycle.length > 1 ? { cycle, every: turnEvery } : cycle.find((direction) => direction !== 'down'),
    arrivals: unlessEmpty(arrivals),
    scoring: unlessEmpty(Object.fromEntries(tuned)),
  };
}

/** The same for configs that mean the same in that version, or in the newest. The order of goals means nothing. */
export function configKey(config: Config, game: Versioned): Result<string>;
export function configKey(config: Config): Result<string>;
export function configKey(config: Config, game?: Versioned): Result<string> {
  const version = versionIn(VERSION, game);
  if (!version.ok) return version;
  const level = readLevel(config, version.value);
  if (!level.ok) return level;
  const { goals, ...fields } = configOf(level.value);
  // Growth spreads, so all of it is not a number that is known beforehand.
  const counted = goals?.map((goal) =>
    goal.count || goal.type === 'growth' ? goal : { ...goal, count: supplyOf(level.value, goal.type as Counted) },
  );
  const sorted = counted?.sort((a, b) => (canonicalJson(a) < canonicalJson(b) ? -1 : 1));
  return ok(canonicalJson({ ...fields, goals: sorted }));
}
