import { type Failure, fail, isSquare, ok, type Result, splitSquare } from '@puzzle/engine';

export const MIN_SIZE = 2;
export const MAX_SIZE = 16;

const invalid = (message: string): Failure => fail('invalid-board', `config.board ${message}`);

function rowsIn(text: string): string[] {
  const rows = splitSquare(text, /\./);
  if (isSquare(rows) || text.includes(',')) return rows;
  // Tabs that make no square as cells may only line the cells up.
  const unspaced = splitSquare(text.replaceAll('\t', ''), /\./);
  return unspaced.length >= MIN_SIZE && isSquare(unspaced) ? unspaced : rows;
}

/** Rows of tiers, with 0 for an empty cell. Each cell is one character, so spacing does not matter. */
export function parseBoard(text: string, topTier: number): Result<number[][]> {
  const lines = rowsIn(text.replaceAll('…', '...')).map((row) => [...row]);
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
