import { type Failure, fail, ok, type Result } from '@puzzle/engine';

export const MIN_SIZE = 2;
export const MAX_SIZE = 16;

const invalid = (message: string): Failure => fail('invalid-board', `config.board ${message}`);

/** Rows of tiers, with 0 for an empty cell. Each cell is one character, so spacing does not matter. */
export function parseBoard(text: string, topTier: number): Result<number[][]> {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => [...line.replace(/\s/g, '').replaceAll('…', '...')])
    .filter((signs) => signs.length);
  const size = lines.length;
  if (size < MIN_SIZE || size > MAX_SIZE) return invalid(`must have ${MIN_SIZE} to ${MAX_SIZE} rows, not ${size}`);
  for (const [row, signs] of lines.entries()) {
    const col = signs.findIndex((sign) => sign !== '.' && !(sign >= '1' && sign <= String(topTier)));
    if (col >= 0) {
      return invalid(
        `has ${JSON.stringify(signs[col])} at row ${row}, column ${col}: a cell is "." or a tier from 1 to ${topTier}`,
      );
    }
    if (signs.length !== size)
      return invalid(`must be square: it has ${size} rows, and row ${row} has ${signs.length} cells`);
  }
  return ok(lines.map((signs) => signs.map((sign) => (sign === '.' ? 0 : Number(sign)))));
}
