import { fail, ok, type Result, readSave, withoutState } from '@puzzle/engine';
import * as z from 'zod/mini';
import { kindOn, type Lot } from './cell';
import type { OpenConfig } from './config/config';
import { whyUnknown } from './config/conflicts';
import { MAX_SIZE } from './config/parse-board';
import { readConfig } from './config/read-config';
import { MAX_GOALS, MAX_QUEUE, MAX_STORAGE, pieceSchema } from './config/schema';
import { tablesOf } from './config/tables';
import { MAX_TIERS, pieceOf } from './piece';
import { RULES, VERSION } from './stamp';
import { type City, isState, type OpenState, stateOf } from './state';

const count = z.int().check(z.minimum(0));
const positive = z.int().check(z.minimum(1));

const lotSchema = z.union([
  z.object({ type: z.literal('blocked') }),
  z.object({ type: z.enum(['rubble', 'wanderer']), id: positive }),
  z.object({
    id: positive,
    tier: positive.check(z.maximum(MAX_TIERS)),
    population: positive,
    chain: z.optional(z.string().check(z.regex(/^[a-z]$/))),
  }),
]) as z.ZodMiniType<Lot>;

const saveSchema = z.object({
  config: z.unknown(),
  lots: z.array(z.nullable(lotSchema)).check(z.maxLength(MAX_SIZE ** 2)),
  queue: z.array(pieceSchema).check(z.maxLength(MAX_QUEUE)),
  jokers: count,
  placements: count,
  longestChain: count,
  built: count,
  nextId: positive,
  random: count.check(z.maximum(0xffff_ffff)),
  stored: z.optional(z.array(z.nullable(pieceSchema)).check(z.maxLength(MAX_STORAGE))),
  counts: z.optional(z.array(count).check(z.maxLength(MAX_GOALS))),
});

/** Versioned JSON, which `deserialize` reads. */
export function serialize(state: OpenState): string {
  if (!isState(state)) return withoutState(state, '');
  const { rules, version, settings: config, lots, queue, jokers, placements, longestChain, built, nextId } = state;
  return JSON.stringify({
    rules,
    version,
    config,
    lots,
    queue,
    jokers,
    placements,
    longestChain,
    built,
    nextId,
    random: state.random,
    stored: config.storage && state.stored,
    counts: config.goals && state.counts,
  });
}

function* lotConflicts({ settings, lots, nextId }: City): Generator<string> {
  const ids = new Set<number>();
  for (const [index, lot] of lots.entries()) {
    if (!lot || lot.type === 'blocked') continue;
    if (!lot.type) {
      const cause = whyUnknown(pieceOf(kindOn(lot)), settings);
      if (cause) yield `lots[${index}].tier ${cause}`;
      if (lot.population < tablesOf(settings).populations[kindOn(lot)])
        yield `lots[${index}].population is too low for its tier`;
    }
    if (lot.id >= nextId || ids.has(lot.id)) yield `lots[${index}].id must be unique, and below nextId`;
    ids.add(lot.id);
  }
}

/** Each way in which a save disagrees with its own config. */
function* conflictsIn(city: City): Generator<string, void> {
  const { settings } = city;
  const { rows, cols, queueLength } = tablesOf(settings);
  const { tiers, storage = 0, goals = [], moves = Infinity } = settings;
  const lengths = { lots: rows * cols, queue: queueLength, stored: storage, counts: goals.length };
  for (const [field, length] of Object.entries(lengths))
    if (city[field as keyof typeof lengths].length !== length) yield `${field} must have ${length} items`;
  for (const field of ['queue', 'stored'] as const) {
    if (city[field].some((piece) => piece && whyUnknown(piece, settings)))
      yield `${field} must have no tier above ${tiers}, and no piece that its config lacks`;
  }
  if (city.built >= 2 ** (tiers + 1)) yield `built must have no tier above ${tiers}`;
  if (city.placements > moves) yield `placements must be at most ${moves}`;
  if (goals.some((goal, index) => city.counts[index] > goal.count)) yield 'counts must not pass their goals';
  yield* lotConflicts(city);
}

export function deserialize(text: string): Result<OpenState> {
  const save = readSave({ RULES, VERSION }, saveSchema, text);
  if (!save.ok) return save;
  const { version, config, stored = [], counts = [] } = save.value;
  const setup = readConfig(config as OpenConfig, version);
  if (!setup.ok) return fail('invalid-save', `save.${setup.error.message}`);
  const city = { ...save.value, settings: setup.value.settings, stored, counts };
  const [conflict] = conflictsIn(city);
  return conflict ? fail('invalid-save', `save.${conflict}`) : ok(stateOf(city));
}
