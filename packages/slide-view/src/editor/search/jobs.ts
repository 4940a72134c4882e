/** What the editor's worker is asked: to judge a board, or, given its moves, to find a harder one. */
export interface Job {
  readonly board: string;
  readonly harderThan?: number;
}

export interface HarderBoard {
  /** Left out if none was found. */
  readonly board?: string;
  readonly done: true;
}
