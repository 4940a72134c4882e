import { checkSeed, ok, Random, type Result } from '@puzzle/engine';
import { type Config, readConfig } from './config';
import { dealTier } from './deal';
import { QUEUE_LENGTH, type State, stateOf } from './state';

/** A new game. Given buildings stand as they are, even in a group that could merge. */
export function create(config: Config, seed = 0): Result<State> {
  const setup = readConfig(config);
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
    stateOf({ settings, queue, jokers, placements: 0, longestChain: 0, lots, built, nextId, random: random.state }),
  );
}
