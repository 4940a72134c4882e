import type { Failure, Result } from '@puzzle/engine';
import type { ExitMark } from '../exit-mark';
import type { Exit } from '../lot';
import { badBoard, type Grid } from '../notation';
import { vehiclesIn } from '../parse-lot';

/** How a board was written. A later release may add more. */
export type Notation =
  'board-text' | 'grid' | 'framed-grid' | 'pk-grid' | 'json' | 'vehicle-table' | 'vehicle-list' | 'board-table';

/** What messages call each notation. */
export const NOTATION_NAMES: Readonly<Record<Notation, string>> = {
  'board-text': 'board text',
  grid: 'a grid of letters or digits',
  'framed-grid': 'a framed grid',
  'pk-grid': 'a grid with the hero P and the exit K',
  json: 'JSON',
  'vehicle-table': 'a CSV table of vehicles',
  'vehicle-list': 'a list of vehicles',
  'board-table': 'a table of boards',
};

export interface TextLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** A board's cells and what its text says beside them, before the hero is chosen. */
export interface Draft {
  readonly grid: Grid;
  readonly mark?: ExitMark | undefined;
  readonly hero?: string | undefined;
  readonly exit?: Exit | undefined;
  /** The walls that were written as `x`, which some people use for a vehicle. */
  readonly xCells?: readonly number[];
  /** Whether the notation has `X` for its hero wherever it stands. */
  readonly namesHeroX?: boolean;
  readonly notes: readonly string[];
}

/** A draft, or its error, with the line at fault if that is not the board's first. */
export type Drafted = Result<Draft> & { readonly faultLine?: number };

/** One board of a text. */
export interface Found {
  readonly line: number;
  readonly notation: Notation;
  readonly draft: Drafted;
  readonly moves?: number | undefined;
  readonly positions?: number | undefined;
}

export const badLine = (faultLine: number, message: string): Failure & { readonly faultLine: number } => ({
  ...(badBoard(message) as Failure),
  faultLine,
});

export const withNote = (draft: Drafted, note: string): Drafted =>
  draft.ok ? { ok: true, value: { ...draft.value, notes: [...draft.value.notes, note] } } : draft;

/** Whether every vehicle is one straight piece, which text that was cut up wrongly hardly ever gives. */
export const isSound = (draft: Drafted): boolean => draft.ok && vehiclesIn(draft.value.grid).ok;

/** The start of a user's text, for a message. */
export const quoted = (text: string): string =>
  JSON.stringify(text.trim().length > 40 ? `${text.trim().slice(0, 40)}…` : text.trim());
