import { type Rank, type Status, withoutState } from '@puzzle/engine';
import { kindOn, type Lot } from './cell';
import type { OpenSettings, Settings } from './config/config';
import { type GoalProgress, progressOf } from './goals';
import type { Kind, Piece } from './piece';
import { RULES } from './stamp';

/** What a save holds. The rest of a state follows from it. */
export interface City {
  /** The version of the rules that it is played by. */
  readonly version: number;
  /** The config with every default filled in, less its board. */
  readonly settings: OpenSettings;
  /** The next pieces. The first is in hand, and is placed next. */
  readonly queue: readonly Piece[];
  /** What each storage slot holds. */
  readonly stored: readonly (Piece | null)[];
  readonly jokers: number;
  readonly placements: number;
  /** The most merges in a row that one cell has set off. */
  readonly longestChain: number;
  /** Private: the cells, row by row. */
  readonly lots: readonly (Lot | null)[];
  /** Private: what has counted towards each goal. */
  readonly counts: readonly number[];
  /** Private: a bit for each tier of the main chain that has stood on the board. */
  readonly built: number;
  /** Private: the id of the next thing on the board. */
  readonly nextId: number;
  /** Private: the dealer's random numbers. */
  readonly random: number;
}

export type Ending = 'goals-met' | 'out-of-moves' | 'board-full';

/** A game of any config, as immutable plain data. */
export interface OpenState extends City {
  readonly rules: typeof RULES;
  readonly status: Status;
  /** Why the game is over. */
  readonly ending: Ending | null;
  readonly rows: number;
  readonly cols: number;
  /** The city's population. */
  readonly score: number;
  /** Of the main chain, and 0 if none of it stands. */
  readonly highestTier: number;
  readonly emptyCells: number;
  readonly goals: readonly GoalProgress[];
  /** `null` without a move limit. */
  readonly movesLeft: number | null;
}

/** A game of a `Config`. */
export interface State extends OpenState {
  /** Never `'won'`: a game goes on until its board is full. */
  readonly status: 'playing' | 'lost';
  readonly settings: Settings;
  /** The next three tiers. The first is placed next. */
  readonly queue: readonly number[];
}

const NO_GOALS: readonly GoalProgress[] = [];

/** A full board is not the end while a remover is in hand, in storage or affordable. */
const canRemove = ({ queue, stored, settings, jokers, lots }: City): boolean =>
  (queue[0] === 'remover' || stored.includes('remover') || (settings.prices?.remover ?? Infinity) <= jokers) &&
  lots.some((lot) => lot?.type !== 'blocked');

function endingOf(city: City, goals: readonly GoalProgress[], emptyCells: number): Ending | null {
  if (goals.length && goals.every(({ left }) => !left)) return 'goals-met';
  if (city.placements === city.settings.moves) return 'out-of-moves';
  return emptyCells || canRemove(city) ? null : 'board-full';
}

export function stateOf(city: City): OpenState {
  const { settings, lots, placements } = city;
  let [score, highestTier, emptyCells] = [0, 0, 0];
  for (const lot of lots) {
    if (!lot) emptyCells++;
    else if (!lot.type) {
      score += lot.population;
      if (lot.tier > highestTier && !lot.chain) highestTier = lot.tier;
    }
  }
  const goals = settings.goals ? progressOf(settings.goals, city.counts, score) : NO_GOALS;
  const ending = endingOf(city, goals, emptyCells);
  return {
    rules: RULES,
    version: city.version,
    status: ending ? (ending === 'goals-met' ? 'won' : 'lost') : 'playing',
    ending,
    rows: settings.rows ?? settings.size,
    cols: settings.cols ?? settings.size,
    score,
    queue: city.queue,
    stored: city.stored,
    jokers: city.jokers,
    placements,
    movesLeft: settings.moves ? settings.moves - placements : null,
    goals,
    highestTier,
    longestChain: city.longestChain,
    emptyCells,
    settings,
    lots,
    counts: city.counts,
    built: city.built,
    nextId: city.nextId,
    random: city.random,
  };
}

/** The board, row by row. */
export const kindsOf = ({ lots }: City): Kind[] => lots.map(kindOn);

/** Tells a state from what untyped callers pass by mistake, such as a result or a parsed save. */
export const isState = (state: OpenState): boolean =>
  state?.rules === RULES && typeof state.emptyCells === 'number' && Array.isArray(state.lots);

/** By population or, in a game with goals, by the fewest placements. */
export function rankOf(state: OpenState): Rank {
  if (!isState(state)) return { score: withoutState(state, 0), better: 'higher' };
  return state.goals.length ? { score: state.placements, better: 'lower' } : { score: state.score, better: 'higher' };
}
