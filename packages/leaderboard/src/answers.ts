/** The answer to `POST /scores`. */
export interface Ranked {
  readonly score: number;
  readonly lists: Readonly<Record<'allTime' | 'seed', { readonly id: string; readonly rank: number }>>;
}

/** The answer to `POST /lists`. */
export interface ListIds {
  readonly allTime: { readonly id: string };
  readonly seed?: { readonly id: string };
}

export interface PageEntry {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  /** On the entry of the player who asked, and on no other. */
  readonly you?: true;
}

/** The answer to `GET /lists/:id`. */
export interface Page {
  readonly total: number;
  readonly entries: readonly PageEntry[];
  /** The `after` of the next page, if there is one. */
  readonly next?: string;
}

/** The body of every 4xx and 5xx answer. Codes are stable; messages may change. */
export interface Refused {
  readonly error: { readonly code: string; readonly message: string };
}
