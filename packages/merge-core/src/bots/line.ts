import { tablesOf } from '../config/tables';
import { countChanges } from '../goals';
import { EMPTY, type Kind, REMOVER, tierOf, WILDCARD } from '../piece';
import { kindsOf, type OpenState } from '../state';
import { type Change, canTake, mergeGain, resolve } from '../turn/resolve';
import { worth } from './worth';

/** The placement that a line starts with. */
export interface Opening {
  readonly piece: Kind;
  readonly cell: number;
  /** If `piece` is bought, the piece that it replaces. */
  readonly replaced?: Kind;
}

/** Some placements ahead, as far as a player can foresee them: wanderers are taken to stand still. */
export interface Line {
  readonly opening?: Opening;
  /** What the last placement did. */
  readonly changes: readonly Change[];
  readonly kinds: readonly Kind[];
  /** The pieces in storage. */
  readonly kept: readonly Kind[];
  /** Gained along the way, less those spent. */
  readonly jokers: number;
  readonly score: number;
  readonly counts: readonly number[];
  /** The worth of what removers have destroyed. */
  readonly destroyed: number;
  readonly value: number;
}

export const WON = 1e6;
const LOST = -1e6;

const WORTH = {
  joker: 18,
  /** A game with goals is short, so jokers are there to be spent. */
  jokerWithGoals: 7,
  keptWildcard: 16,
  keptRemover: 9,
  /** For each tier above the first of a building that is removed. */
  destroyedTier: -7,
  /** For each thing that counts towards a goal, or for a whole population goal. */
  goal: { population: 120, build: 45, rubble: 25, trap: 25 },
};

export const startLine = (state: OpenState): Line => ({
  changes: [],
  kinds: kindsOf(state),
  kept: [],
  jokers: 0,
  score: state.score,
  counts: state.counts,
  destroyed: 0,
  value: 0,
});

function rate({ settings }: OpenState, line: Omit<Line, 'value'>): number {
  const { kinds, kept, counts, score } = line;
  const goals = settings.goals ?? [];
  let value = 0;
  let isWon = goals.length > 0;
  for (let index = 0; index < goals.length; index++) {
    const { type, count } = goals[index];
    const progress = type === 'population' ? Math.min(score, count) : counts[index];
    value += (WORTH.goal[type] * progress) / (type === 'population' ? count : 1);
    isWon &&= progress === count;
  }
  if (isWon) return WON;
  if (!kinds.includes(EMPTY)) return LOST;
  for (const kind of kept) value += kind === WILDCARD ? WORTH.keptWildcard : kind === REMOVER ? WORTH.keptRemover : 0;
  const jokers = (goals.length ? WORTH.jokerWithGoals : WORTH.joker) * line.jokers;
  return worth(kinds, tablesOf(settings), settings.tiers) + jokers + value + line.destroyed;
}

/** A line for each cell that takes `piece`. `kept` is what storage then holds. */
export function follow(state: OpenState, line: Line, piece: Kind, kept: readonly Kind[], replaced?: Kind): Line[] {
  const tables = tablesOf(state.settings);
  const next: Line[] = [];
  for (let cell = 0; cell < line.kinds.length; cell++) {
    if (!canTake(line.kinds[cell], piece)) continue;
    const kinds = line.kinds.slice();
    const changes = resolve(kinds, tables, cell, piece);
    let { score, destroyed } = line;
    let merges = 0;
    for (const { type, kind } of changes) {
      if (kind < 0) continue;
      if (type === 'merge') merges++;
      if (type === 'remove') destroyed += WORTH.destroyedTier * (tierOf(kind) - 1);
      score += type === 'merge' ? mergeGain(tables, kind) : (type === 'remove' ? -1 : 1) * tables.populations[kind];
    }
    const jokers = line.jokers + (tables.prices.size ? Math.max(0, merges - 1) : 0);
    const counts = countChanges(state.settings.goals, line.counts, changes);
    const opening = line.opening ?? { piece, cell, replaced };
    const further = { opening, changes, kinds, kept, jokers, score, counts, destroyed, value: 0 };
    further.value = rate(state, further);
    next.push(further);
  }
  return next;
}
