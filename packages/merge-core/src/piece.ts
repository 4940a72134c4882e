/** A building of one of `config.chains`: the chain's letter and then the tier, such as `'c1'`. */
export type ChainPiece = `${string}${number}`;

/** What a player can hold. A number is that tier of the main chain. */
export type Piece = number | ChainPiece | 'wildcard' | 'remover' | 'wanderer';

/**
 * A piece, or what stands on a cell, as one number. A building is above 0: its tier, plus ten times the place of its
 * chain's letter in the alphabet. So one more than a building's kind is the kind that it merges into.
 */
export type Kind = number;

export const EMPTY = 0;
export const BLOCKED = -1;
export const RUBBLE = -2;
export const WANDERER = -3;
export const WILDCARD = -4;
export const REMOVER = -5;

/** A tier is one digit. */
export const MAX_TIERS = 9;
export const PIECE_NAME = /^(wildcard|remover|wanderer|[a-z][1-9])$/;

const NAMED: Readonly<Record<string, Kind>> = { wanderer: WANDERER, wildcard: WILDCARD, remover: REMOVER };
const BEFORE_A = 96;

export const buildingKind = (tier: number, chain?: string): Kind =>
  chain ? 10 * (chain.charCodeAt(0) - BEFORE_A) + tier : tier;

export const tierOf = (kind: Kind): number => kind % 10;

/** The letter of a building's chain. The main chain has none. */
export const chainOf = (kind: Kind): string | undefined =>
  kind > MAX_TIERS ? String.fromCharCode(BEFORE_A + Math.floor(kind / 10)) : undefined;

export const kindOf = (piece: Piece): Kind =>
  typeof piece === 'number' ? piece : (NAMED[piece] ?? buildingKind(Number(piece[1]), piece[0]));

export function pieceOf(kind: Kind): Piece {
  if (kind > MAX_TIERS) return `${chainOf(kind) as string}${tierOf(kind)}`;
  return kind > 0 ? kind : (Object.keys(NAMED).find((name) => NAMED[name] === kind) as Piece);
}
