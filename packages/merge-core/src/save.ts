import { type Failure, fail, ok, type Result, readSave, withoutState } from '@puzzle/engine';
import * as z from 'zod/mini';
import { type Config, readConfig } from './config';
import { MAX_SIZE } from './parse-board';
import { RULES, VERSION } from './stamp';
import { isState, QUEUE_LENGTH, type State, stateOf } from './state';

const count = z.int().check(z.minimum(0));
const positive = z.int().check(z.minimum(1));

const saveSchema = z.object({
  config: z.unknown(),
  lots: z
    .array(z.nullable(z.object({ id: positive, tier: positive, population: positive })))
    .check(z.maxLength(MAX_SIZE ** 2)),
  queue: z.array(positive).check(z.minLength(QUEUE_LENGTH), z.maxLength(QUEUE_LENGTH)),
  jokers: count,
  placements: count,
  longestChain: count,
  built: count,
  nextId: positive,
  random: count.check(z.maximum(0xffff_ffff)),
});

const invalid = (message: string): Failure => fail('invalid-save', `save.${message}`);

/** Versioned JSON, which `deserialize` reads. */
export function serialize(state: State): string {
  if (!isState(state)) return withoutState(state, '');
  const {
    rules,
    version,
    settings: config,
    lots,
    queue,
    jokers,
    placements,
    longestChain,
    built,
    nextId,
    random,
  } = state;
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
    random,
  });
}

export function deserialize(text: string): Result<State> {
  const save = readSave({ RULES, VERSION }, saveSchema, text);
  if (!save.ok) return save;
  const { version, config, lots, queue, built, nextId } = save.value;
  const setup = readConfig(config as Config, version);
  if (!setup.ok) return invalid(setup.error.message);
  const { settings } = setup.value;
  if (lots.length !== settings.size ** 2) return invalid(`lots must have ${settings.size ** 2} items`);
  if (Math.max(...queue) > settings.tiers) return invalid(`queue must have no tier above ${settings.tiers}`);
  if (built >= 2 ** (settings.tiers + 1)) return invalid(`built must have no tier above ${settings.tiers}`);
  const ids = new Set<number>();
  for (const [index, building] of lots.entries()) {
    if (!building) continue;
    const { id, tier, population } = building;
    if (tier > settings.tiers) return invalid(`lots[${index}].tier must be at most ${settings.tiers}`);
    if (population < settings.populations[tier - 1])
      return invalid(`lots[${index}].population is too low for its tier`);
    if (id >= nextId || ids.has(id)) return invalid(`lots[${index}].id must be unique, and below nextId`);
    ids.add(id);
  }
  return ok(stateOf({ ...save.value, settings }));
}
