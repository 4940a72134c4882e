import { fail, joinRows, ok, type Result } from '@puzzle/engine';
import { COLOR, SPECIAL } from '../board/code';
import { nameOf } from '../board/layout';
import { type Board, parseBoard } from '../board/parse-board';
import { COLORS } from '../piece';
import { inMatch } from '../play/lines';
import type { Roster } from '../plug-in/roster';
import type { OpenConfig } from './config';

const DEFAULT_SIDE = 8;
const DEFAULT_COLORS = 6;
/** Fewer would match for ever. */
const FEWEST_DEALT = 3;

export function readBoard({ board, rows, cols, firing, specials }: OpenConfig, roster: Roster): Result<Board> {
  const dealt = `${'. '.repeat(cols ?? DEFAULT_SIDE)}\n`.repeat(rows ?? DEFAULT_SIDE);
  const parsed = parseBoard(joinRows(board ?? dealt), 'config.board', roster);
  if (!parsed.ok) return parsed;
  const { layout } = parsed.value;
  for (const [field, given] of [
    ['rows', rows],
    ['cols', cols],
  ] as const) {
    if (given && given !== layout[field])
      return fail('invalid-config', `config.${field} is ${given}, but the board has ${layout[field]}`);
  }
  const codes = parsed.value.codes.map((code) => (firing === 'tap' && code & SPECIAL ? code & ~COLOR : code));
  const matched = layout.cells.find((cell) =>
    inMatch(codes, layout.stride, cell, codes[cell] & COLOR, !!specials?.square),
  );
  if (matched === undefined) return ok({ ...parsed.value, codes });
  return fail('invalid-board', `config.board, ${nameOf(layout.places[matched])} is already in a match`);
}

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);

/** How many colours there are, and the bag that they are dealt from. */
export function readColors(config: OpenConfig, { layout, codes }: Board): Result<{ colors: number; bag: number[] }> {
  const colors = config.colors ?? Math.max(DEFAULT_COLORS, ...codes.map((code) => code & COLOR));
  const allowed = `config.colors allows only a to ${COLORS[colors - 1]}`;
  const stray = layout.cells.find((cell) => (codes[cell] & COLOR) > colors);
  if (stray !== undefined) {
    const color = COLORS[(codes[stray] & COLOR) - 1];
    return fail('invalid-board', `config.board, ${nameOf(layout.places[stray])} is ${color}, but ${allowed}`);
  }
  const goal = (config.goals ?? []).findIndex((each) => 'color' in each && COLORS.indexOf(each.color) >= colors);
  if (goal >= 0) return fail('invalid-config', `config.goals[${goal}].color is never dealt: ${allowed}`);
  const extra = COLORS.slice(colors).find((color) => config.weights?.[color]);
  if (extra) return fail('invalid-config', `config.weights.${extra} is for a colour that is never dealt: ${allowed}`);

  const weights = COLORS.slice(0, colors).map((color) => config.weights?.[color] ?? 1);
  if (weights.filter(Boolean).length < FEWEST_DEALT) {
    return fail('invalid-config', `config.weights must leave at least ${FEWEST_DEALT} colours to deal`);
  }
  const divisor = weights.reduce(greatestDivisor);
  return ok({ colors, bag: weights.flatMap((weight, index) => Array<number>(weight / divisor).fill(index + 1)) });
}
