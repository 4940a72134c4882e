import type { OpenConfig } from '@puzzle/merge-core';
import {
  type GameRecord,
  type OpenMove,
  type OpenState,
  openRules,
  type Piece,
  preview,
  unwrap,
} from '@puzzle/merge-core';

export interface Ware {
  readonly piece: Piece;
  readonly price: number;
  readonly move: OpenMove;
}

/** All that jokers buy in this game. */
export const waresOf = ({ settings }: OpenState): Ware[] => [
  ...settings.jokerPrices.map((price, index): Ware => {
    const tier = index + 1;
    return { piece: tier, price, move: { type: 'joker', tier } };
  }),
  ...Object.entries(settings.prices ?? {}).map(([name, price]): Ware => {
    const piece = name as Exclude<Piece, number>;
    return { piece, price: price as number, move: { type: 'buy', piece } };
  }),
];

/** On a full board, to spend the jokers that would buy a remover ends the game. That is not offered. */
export function canBuy(state: OpenState, { piece, move }: Ware): boolean {
  const outcome = preview(state, move);
  return outcome.ok && !outcome.value.ends && piece !== state.queue[0];
}

/** The game as it was before the piece in hand was bought, if that was the last move. */
export function beforePurchase(record: GameRecord<OpenConfig, OpenMove>): OpenState | undefined {
  const last = record.moves.at(-1)?.type;
  if (last !== 'joker' && last !== 'buy') return undefined;
  return unwrap(openRules.replay({ ...record, moves: record.moves.slice(0, -1) }));
}
