/** Where a game stands in one list, among the other players' entries. */
export interface Standing {
  readonly id: string;
  readonly rank: number;
  /** As `rank`, but equal results share it. */
  readonly place: number;
  /** On a seed list that was not started, because the player is at the limit `seedsPerPlayer`. */
  readonly kept?: false;
}

/** The answer to `POST /scores`. */
export interface Ranked {
  readonly score: number;
  readonly lists: Readonly<Record<'allTime' | 'seed', Standing>>;
  /** The name that the entries are under. It is given only to a request with `keepName`. */
  readonly name?: string;
}

/** The answer to `GET /player`. */
export interface Membership {
  /** Absent for a player who is unknown, withdrawn or banned. */
  readonly name?: string;
  /** Whether they left with `withdraw=true`, and have not joined since. */
  readonly withdrawn: boolean;
}

/** The answer to `POST /lists`. */
export interface ListIds {
  readonly allTime: { readonly id: string };
  readonly seed?: { readonly id: string };
}

export interface PageEntry {
  readonly rank: number;
  /** As `rank`, but equal results share it: 1, 2, 2, 4. */
  readonly place: number;
  readonly name: string;
  /** Six or more hex digits that no other player has. */
  readonly tag: string;
  readonly score: number;
  /** On the entry of the player who asked, and on no other. */
  readonly you?: true;
}

/** The answer to `GET /lists/:id`. */
export interface Page {
  /** What the allow-list calls this list. */
  readonly name?: string;
  readonly total: number;
  readonly entries: readonly PageEntry[];
  /** The `after` of the next page, if there is one. */
  readonly next?: string;
}

/** The body of every 4xx and 5xx answer. Codes are stable; messages may change. */
export interface Refused {
  readonly error: { readonly code: string; readonly message: string };
}
