import type { Building, OpenBuilding, OpenCell, Place } from './cell';
import type { Piece } from './piece';

/** A building and where it stands. */
export interface Site extends Building, Place {}

export interface OpenSite extends OpenBuilding, Place {}

/** `gain` is the change in population, and `score` is the population afterwards. */
interface Scored {
  readonly gain: number;
  readonly score: number;
}

/** The events of every game, where a building is an `S` and a piece in the queue is a `P`. */
type CommonEvent<S, P> =
  | ({
      readonly type: 'placed';
      /** The building was a wildcard, and merges next. */
      readonly wildcard?: true;
    } & Scored &
      S)
  | ({
      readonly type: 'merged';
      /** Its place in the chain, from 1. */
      readonly link: number;
      /** The buildings that go: the one on this cell, then the others, nearest first. */
      readonly from: readonly S[];
    } & Scored &
      S)
  /** One joker, for the building just before: as a link after the first, or as the first of its tier. */
  | { readonly type: 'earned'; readonly reason: 'chain' | 'tier'; readonly tier: number; readonly jokers: number }
  | { readonly type: 'dealt'; readonly tier: P; readonly queue: readonly P[] }
  | { readonly type: 'bought'; readonly tier: P; readonly replaced: P; readonly price: number; readonly jokers: number }
  | { readonly type: 'ended'; readonly score: number };

/** What happens in the game of a `Config`. */
export type Event = CommonEvent<Site, number>;

/** What happens in any game. */
export type OpenEvent =
  | CommonEvent<OpenSite, Piece>
  /** `piece` went into the slot, and `taken` came into the hand. If the slot was empty, a `dealt` follows. */
  | { readonly type: 'stored'; readonly slot: number; readonly piece: Piece; readonly taken: Piece | null }
  /** A wildcard that completed no merge became rubble. */
  | ({ readonly type: 'crumbled'; readonly id: number } & Place)
  /** A wanderer was placed. */
  | ({ readonly type: 'arrived'; readonly id: number } & Place)
  | { readonly type: 'stepped'; readonly id: number; readonly from: Place; readonly to: Place }
  /** The wanderer with that id became this building. */
  | ({ readonly type: 'trapped'; readonly wanderer: number } & Scored & OpenSite)
  | ({ readonly type: 'removed'; readonly was: OpenCell; readonly by: 'remover' | 'merge' } & Scored & Place)
  /** A remover was played on an empty cell. */
  | ({ readonly type: 'discarded' } & Place)
  /** `goal` is an index into `state.goals`. */
  | { readonly type: 'progressed'; readonly goal: number; readonly left: number };
