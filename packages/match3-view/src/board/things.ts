import type { Cell, Color, GoalProgress, Piece, Special } from '../rules-types';

/** A name that a plug-in gives, written so that an editor still offers the known names beside it. */
export type PlugInName = string & Record<never, never>;

/** A special's own name is for one on a gem, and `tap-` before it for one with no colour. */
export type Kind =
  | 'gem'
  | Special
  | `tap-${Special}`
  | 'clearer'
  | 'ice'
  | 'item'
  | 'block'
  | 'growth'
  | 'chain'
  | 'tile'
  | 'treasure'
  | 'teleporter'
  | 'gravity'
  | PlugInName;

/** Anything on a board that has a name, a picture and a lesson. */
export interface Thing {
  readonly kind: Kind;
  readonly color?: Color;
  /** The layers of a block or a tile, or a plug-in's state. */
  readonly state?: unknown;
}

/** A kind's key in a theme's lessons. Plain gems are `match`, and columns share the lesson of rows. */
export const subjectOf = ({ kind }: Thing): Kind => (kind === 'gem' ? 'match' : kind.replace(/column$/, 'row'));

export function thingOf(piece: Piece): Thing {
  if (piece.type === 'gem') return { kind: piece.special ?? 'gem', color: piece.color };
  if (piece.type === 'special') return { kind: `tap-${piece.special}` };
  if (piece.type === 'custom') return { kind: piece.mechanic, state: piece.mechanics?.[piece.mechanic] };
  return { kind: piece.type };
}

/** The plug-ins on a cell or a piece. */
export const plugInsOf = (holder: Cell | Piece | null): Thing[] =>
  Object.entries(holder?.mechanics ?? {}).map(([kind, state]) => ({ kind, state }));

/** All that is on a cell, with what most needs explaining first. */
export function thingsOn(cell: Cell): Thing[] {
  const piece = cell.piece && thingOf(cell.piece);
  const things: (Thing | false | null | 0)[] = [
    ...plugInsOf(cell.piece).filter(({ kind }) => kind !== piece?.kind),
    cell.chained && { kind: 'chain' },
    piece?.kind !== 'gem' && piece,
    cell.block && { kind: 'block', state: cell.block },
    cell.growth && { kind: 'growth' },
    ...plugInsOf(cell),
    cell.treasure !== null && { kind: 'treasure' },
    cell.tiles && { kind: 'tile', state: cell.tiles },
    cell.teleportTo && { kind: 'teleporter' },
    piece?.kind === 'gem' && piece,
  ];
  return things.filter((thing) => !!thing);
}

/** The special that a reward names, in a level whose specials are tapped or matched. */
export function rewardThing(reward: NonNullable<GoalProgress['special']>, isTapped: boolean): Thing {
  const special = reward === 'line' ? 'row' : reward;
  return { kind: isTapped && special !== 'clearer' ? `tap-${special}` : special };
}

/** What a goal counts. Points are of the kind `score`, and specials of any kind `made` or `fired`. */
export function goalThing({ type, color, special }: GoalProgress, isTapped: boolean): Thing {
  if (special) return rewardThing(special, isTapped);
  return color ? { kind: 'gem', color } : { kind: type };
}
