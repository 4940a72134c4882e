import { buildingKind, type Kind, kindOf, type Piece } from '../piece';
import type { ByPiece, OpenSettings } from './config';
import { defaultTrapped, QUEUE_LENGTH } from './defaults';

/** One row of the odds. */
export interface Deck {
  readonly from: number;
  readonly pieces: readonly Piece[];
  readonly weights: readonly number[];
  readonly total: number;
}

/** A game's settings in the form that a turn looks them up in. */
export interface Tables {
  readonly rows: number;
  readonly cols: number;
  /** For each cell, the cells that share an edge with it, in reading order. */
  readonly neighbours: readonly (readonly number[])[];
  /** For each kind of building, its people. */
  readonly populations: readonly number[];
  /** For each kind of building, how many of it merge, or 0 at the top of its chain. */
  readonly groupSizes: readonly number[];
  readonly decks: readonly Deck[];
  /** All that is for sale, with the main chain first. */
  readonly prices: ReadonlyMap<Piece, number>;
  readonly queueLength: number;
  readonly trapped: Kind;
  readonly mergesClearRubble: boolean;
}

const neighboursIn = (rows: number, cols: number): number[][] =>
  Array.from({ length: rows * cols }, (_, cell) => {
    const col = cell % cols;
    const around = [cell - cols, col > 0 ? cell - 1 : -1, col < cols - 1 ? cell + 1 : -1, cell + cols];
    return around.filter((other) => other >= 0 && other < rows * cols);
  });

/** Tiers and then names in the alphabet's order, so that the order of a config's fields changes no deal. */
const byPiece = (tiers: readonly number[], named: ByPiece = {}): Map<Piece, number> =>
  new Map([
    ...tiers.map((value, below): [Piece, number] => [below + 1, value]),
    ...(Object.entries(named) as [Piece, number][]).sort(([a], [b]) => (a < b ? -1 : 1)),
  ]);

function makeTables(settings: OpenSettings): Tables {
  const { size, rows = size, cols = size } = settings;
  const chains = [['', settings] as const, ...Object.entries(settings.chains ?? {})];
  const kinds = Math.max(...chains.map(([name]) => buildingKind(10, name)));
  const [populations, groupSizes]: number[][] = [Array(kinds).fill(0), Array(kinds).fill(0)];
  for (const [name, chain] of chains) {
    for (const [below, people] of chain.populations.entries()) {
      const kind = buildingKind(below + 1, name);
      populations[kind] = people;
      if (below + 1 < chain.populations.length) groupSizes[kind] = chain.groupSize ?? settings.groupSize;
    }
  }
  const decks = settings.odds.map(({ from, weights, pieces }): Deck => {
    const deck = byPiece(weights, pieces);
    const all = [...deck.values()];
    return { from, pieces: [...deck.keys()], weights: all, total: all.reduce((sum, weight) => sum + weight) };
  });
  return {
    rows,
    cols,
    neighbours: neighboursIn(rows, cols),
    populations,
    groupSizes,
    decks,
    prices: byPiece(settings.jokerPrices, settings.prices),
    queueLength: settings.queueLength ?? QUEUE_LENGTH,
    trapped: kindOf(settings.trapped ?? defaultTrapped(settings)),
    mergesClearRubble: settings.mergesClearRubble ?? false,
  };
}

// Kept outside the state, which stays plain data.
const made = new WeakMap<OpenSettings, Tables>();

export function tablesOf(settings: OpenSettings): Tables {
  let tables = made.get(settings);
  if (!tables) {
    tables = makeTables(settings);
    made.set(settings, tables);
  }
  return tables;
}
