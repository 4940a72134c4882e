import { checkSeed, ok, Random, type Result, versionArgument } from '@puzzle/engine';
import type { Lot } from './cell';
import type { OpenConfig } from './config/config';
import { readConfig, type Setup } from './config/read-config';
import { tablesOf } from './config/tables';
import { BLOCKED, chainOf, EMPTY, MAX_TIERS, RUBBLE, tierOf } from './piece';
import { VERSION } from './stamp';
import { type OpenState, stateOf } from './state';
import { dealPiece } from './turn/deal';

/** Given buildings and wanderers stand as they are, even in a group that could merge or is trapped. */
export function startGame({ version, settings, kinds }: Setup, seed: number): OpenState {
  const { populations, queueLength } = tablesOf(settings);
  let [nextId, people, built] = [1, 0, 0];
  const lots = kinds.map((kind): Lot | null => {
    if (kind === EMPTY) return null;
    if (kind === BLOCKED) return { type: 'blocked' };
    if (kind < 0) return { type: kind === RUBBLE ? 'rubble' : 'wanderer', id: nextId++ };
    people += populations[kind];
    if (kind <= MAX_TIERS) built |= 1 << kind;
    const [building, chain] = [{ id: nextId++, tier: tierOf(kind), population: populations[kind] }, chainOf(kind)];
    return chain ? { ...building, chain } : building;
  });
  const random = new Random(seed);
  const queue = Array.from({ length: queueLength }, (_, index) => dealPiece(settings, index, people, random));
  return stateOf({
    version,
    settings,
    queue,
    stored: Array(settings.storage ?? 0).fill(null),
    jokers: settings.jokers,
    placements: 0,
    longestChain: 0,
    lots,
    counts: settings.goals?.map(() => 0) ?? [],
    built,
    nextId,
    random: random.state,
  });
}

export function create(config: OpenConfig, seed = 0, ...rest: unknown[]): Result<OpenState> {
  const version = versionArgument(VERSION, ...rest);
  if (!version.ok) return version;
  const setup = readConfig(config, version.value);
  if (!setup.ok) return setup;
  const checked = checkSeed(seed);
  return checked.ok ? ok(startGame(setup.value, seed)) : checked;
}
