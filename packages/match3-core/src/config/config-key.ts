import { canonicalJson, ok, type Result, type Versioned, versionIn } from '@puzzle/engine';
import { writeBoard } from '../board/write-board';
import { COLORS } from '../piece';
import { supplyOf } from '../play/goals';
import { DEFAULT_SCORING } from '../play/scoring';
import { guarded } from '../plug-in/guarded';
import { VERSION } from '../stamp';
import type { OpenArrival, OpenConfig, Scoring } from './config';
import { type Level, rosterOf } from './level';
import { type Available, readLevel } from './read-level';

const unlessEmpty = <T extends object>(value: T): T | undefined => (Object.keys(value).length ? value : undefined);

/** The fields that pass a test, or nothing if none does. */
const fieldsWhere = <T>(
  fields: [string, T][],
  passes: (value: T, field: string) => unknown,
): Record<string, T> | undefined =>
  unlessEmpty(Object.fromEntries(fields.filter(([field, value]) => passes(value, field))));

/** The one spelling of a level's config. A field at its default is left out, so that later fields change no key. */
export function configOf(level: Level): OpenConfig {
  const { layout, colors, bag, moves, milestones, goals, specials, flows, turnEvery } = level;
  const roster = rosterOf(level);
  const cycle = flows.map(({ direction }) => direction);
  const waves = [...level.scoring.waves];
  while (waves.length > 1 && waves[waves.length - 1] === waves[waves.length - 2] + level.scoring.waveStep) waves.pop();
  const weights = COLORS.slice(0, colors).map((color, index): [string, number] => [
    color,
    bag.filter((each) => each === index + 1).length,
  ]);
  const arrivals = level.arrivals.map(({ type, count, every, slot, state }): OpenArrival => {
    const { token } = roster.mechanics[slot];
    return { type, count, every, token: token.write(state) ? token.sign + token.write(state) : undefined };
  });
  return {
    mechanics: unlessEmpty(level.plugIns),
    board: writeBoard(layout, level, roster),
    colors,
    weights: fieldsWhere(weights, (weight) => weight !== 1),
    moves,
    milestones,
    goals: unlessEmpty(goals),
    specials: unlessEmpty(specials),
    startSpecials: unlessEmpty(level.startSpecials),
    firing: level.tapped ? 'tap' : undefined,
    boosters: fieldsWhere(Object.entries(level.boosters), Boolean),
    stoppable: level.stoppable || undefined,
    gravity: cycle.length > 1 ? { cycle, every: turnEvery } : cycle.find((direction) => direction !== 'down'),
    arrivals: unlessEmpty(arrivals),
    scoring: fieldsWhere(
      Object.entries({ ...level.scoring, waves }),
      (value, field) => String(value) !== String(DEFAULT_SCORING[field as keyof Scoring]),
    ),
  };
}

function keyOf(level: Level): string {
  const { goals, ...fields } = configOf(level);
  // All of something that grows is not a number that is known beforehand.
  const grows = (type: string): unknown => rosterOf(level).mechanics.find(({ name }) => name === type)?.goal?.grows;
  const counted = goals?.map((goal) =>
    goal.count || grows(goal.type) ? goal : { ...goal, count: supplyOf(level, goal.type) },
  );
  const sorted = counted?.sort((a, b) => (canonicalJson(a) < canonicalJson(b) ? -1 : 1));
  return canonicalJson({ ...fields, goals: sorted });
}

export function configKeyWith(available: Available, config: OpenConfig, game?: Versioned): Result<string> {
  const version = versionIn(VERSION, game);
  if (!version.ok) return version;
  const level = readLevel(config, available, version.value);
  return level.ok ? guarded(() => ok(keyOf(level.value))) : level;
}
