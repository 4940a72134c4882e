import { type BoardText, checkSeed, ok, Random, type Result, versionArgument } from '@puzzle/engine';
import { type Config, readConfig } from './config';
import { dealTier } from './deal';
import { VERSION } from './stamp';
import { QUEUE_LENGTH, type State, stateOf } from './state';

/** A new game, by the newest rules unless given a version. Given buildings stand as they are, even in a group that could merge. */
export function create(config: Config<BoardText>, seed?: number, version?: number): Result<State>;
/** The form that fits a callback, as in `configs.map(create)`. */
export function create(config: Config<BoardText>, seed?: number): Result<State>;
export function create(config: Config<BoardText>, seed = 0, ...rest: unknown[]): Result<State> {
  const version = versionArgument(VERSION, ...rest);
  if (!version.ok) return version;
  const setup = readConfig(config, version.value);
  if (!setup.ok) return setup;
  const checked = checkSeed(seed);
  if (!checked.ok) return checked;
  const { settings, tiers } = setup.value;
  let nextId = 1;
  const lots = tiers.map((tier) => (tier ? { id: nextId++, tier, population: settings.populations[tier - 1] } : null));
  const population = lots.reduce((sum, building) => sum + (building?.population ?? 0), 0);
  const built = tiers.reduce((bits, tier) => (tier ? bits | (1 << tier) : bits), 0);
  const random = new Random(seed);
  const queue = Array.from({ length: QUEUE_LENGTH }, (_, index) => dealTier(settings, index, population, random));
  const { jokers } = settings;
  return ok(
    stateOf({
      version: setup.value.version,
      settings,
      queue,
      jokers,
      placements: 0,
      longestChain: 0,
      lots,
      built,
      nextId,
      random: random.state,
    }),
  );
}
