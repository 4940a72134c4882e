export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** What the lines of numbers above a board state. */
export interface Heading {
  readonly size?: Size;
  /** A number on a line of its own: a side, a count of vehicles or the number of a level. */
  readonly number?: number;
}

const NUMBERS = /^(?:size\W*)?(\d\d?)(?:(?:\s*[x×*,;]\s*|\s+)(\d\d?))?[\s,;]*$/i;

/** Reads a line such as `6 6`, `6x6`, `size: 6` or `11`. A row of digits is longer. */
export function readHeading(text: string): Heading | undefined {
  const [, first, second] = NUMBERS.exec(text.replaceAll('"', '').trim()) ?? [];
  if (!first) return undefined;
  const cols = second ?? (/size/i.test(text) ? first : undefined);
  return cols ? { size: { rows: Number(first), cols: Number(cols) } } : { number: Number(first) };
}
