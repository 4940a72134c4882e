import { type Rank, withoutState } from '@puzzle/engine';
import type { Settings } from './config';
import { RULES } from './stamp';

export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface Building {
  /** Its own for life. A merge makes a new building. */
  readonly id: number;
  readonly tier: number;
  readonly population: number;
}

/** What a save holds. The rest of a state follows from it. */
export interface City {
  /** The version of the rules that it is played by. */
  readonly version: number;
  /** The config with every default filled in, less its board. */
  readonly settings: Settings;
  /** The next three tiers. The first is placed next. */
  readonly queue: readonly number[];
  readonly jokers: number;
  readonly placements: number;
  /** The most merges that one placement has set off. */
  readonly longestChain: number;
  /** Private: the cells, row by row. */
  readonly lots: readonly (Building | null)[];
  /** Private: a bit for each tier that has stood on the board. */
  readonly built: number;
  /** Private: the id of the next building. */
  readonly nextId: number;
  /** Private: the dealer's random numbers. */
  readonly random: number;
}

/** A game in progress, as immutable plain data. */
export interface State extends City {
  readonly rules: typeof RULES;
  /** Never `'won'`: a game goes on until its board is full. */
  readonly status: 'playing' | 'lost';
  /** The city's population. */
  readonly score: number;
  /** 0 on an empty board. */
  readonly highestTier: number;
  readonly emptyCells: number;
}

export const QUEUE_LENGTH = 3;

export function stateOf({
  version,
  settings,
  queue,
  jokers,
  placements,
  longestChain,
  lots,
  built,
  nextId,
  random,
}: City): State {
  let [score, highestTier, emptyCells] = [0, 0, 0];
  for (const building of lots) {
    if (!building) emptyCells++;
    score += building?.population ?? 0;
    highestTier = Math.max(highestTier, building?.tier ?? 0);
  }
  const status = emptyCells ? 'playing' : 'lost';
  return {
    rules: RULES,
    version,
    status,
    score,
    queue,
    jokers,
    placements,
    highestTier,
    longestChain,
    emptyCells,
    settings,
    lots,
    built,
    nextId,
    random,
  };
}

export const placeOf = (index: number, size: number): Place => ({ row: Math.floor(index / size), col: index % size });

/** Row by row, with 0 for an empty cell. */
export const tiersOf = ({ lots }: City): number[] => lots.map((building) => building?.tier ?? 0);

/** Tells a state from what untyped callers pass by mistake, such as a result or a parsed save. */
export const isState = (state: State): boolean =>
  state?.rules === RULES && typeof state.emptyCells === 'number' && Array.isArray(state.lots);

export const rankOf = (state: State): Rank => ({
  score: isState(state) ? state.score : withoutState(state, 0),
  better: 'higher',
});
