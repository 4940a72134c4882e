import { COLORS } from '@puzzle/match3-core';
import type { Color, Place } from '../../rules-types';
import { PAINTERS } from '../plug-ins';
import { changeCells, mapBoard, tokenAt } from './board';
import { type Board, readToken, type Token, writeBoard } from './board-text';
import { type Brush, withBase } from './brush';
import { boardOf, colorOf, type Draft, type DraftConfig } from './draft';
import { repairTreasures } from './treasures';

/** Fewer would match for ever. */
export const FEWEST_COLORS = 3;

const isBlank = (value: unknown): boolean => value === undefined || (Array.isArray(value) && !value.length);

/** The rules refuse a config that uses a plug-in and does not list it. */
function plugInsOf({ board, goals = [], arrivals = [], mechanics = [] }: DraftConfig): string[] {
  const types = [...goals, ...arrivals].map(({ type }): string => type);
  return PAINTERS.filter(({ name, sign }) => types.includes(name) || board.join('').includes(sign)).map(
    ({ name }) => mechanics.find((label) => label.split('@')[0] === name) ?? name,
  );
}

/** Changes some fields and keeps all others. One that becomes undefined or an empty list is left out. */
export function withConfig(draft: Draft, change: Partial<DraftConfig>): Draft {
  const config = { ...draft.config, ...change };
  const fields = Object.entries({ ...config, mechanics: plugInsOf(config) }).filter(([, value]) => !isBlank(value));
  return { ...draft, config: Object.fromEntries(fields) as unknown as DraftConfig };
}

/** Takes off the rest of anything of several cells that an edit has cut into. */
function repairGroups(before: Board, after: Board): Board {
  const broken = PAINTERS.flatMap(({ groups }) => groups?.(before) ?? []).filter((cells) =>
    cells.some((at) => tokenAt(after, at)?.base !== tokenAt(before, at)?.base),
  );
  const leftovers = broken.flat().filter((at) => tokenAt(after, at) === tokenAt(before, at));
  return changeCells(after, leftovers, (token) => withBase(token, '.'));
}

function editBoard(draft: Draft, edit: (board: Board) => Board): Draft {
  const before = boardOf(draft);
  const after = repairTreasures(before, repairGroups(before, edit(before)));
  return withConfig(draft, { board: writeBoard(after) });
}

export const painted = (draft: Draft, brush: Brush, at: Place, from?: Place): Draft =>
  editBoard(draft, (board) => brush.paint(board, at, from));

export const unpainted = (draft: Draft, brush: Brush, at: Place): Draft =>
  editBoard(draft, (board) => brush.remove(board, at));

/** Rows come and go at the bottom, and columns on the right. */
export const resized = (draft: Draft, rows: number, cols: number): Draft =>
  editBoard(draft, (board) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col): Token => board[row]?.[col] ?? readToken('.')),
    ),
  );

/** Whatever has a colour that is no longer dealt goes with it. */
export function withColors(draft: Draft, colors: number): Draft {
  const isGone = (color?: string): boolean => COLORS.indexOf(color as Color) >= colors;
  const { goals, weights } = draft.config;
  const kept = Object.entries(weights ?? {}).filter(([color]) => !isGone(color));
  const dealt = colors - kept.filter(([, weight]) => weight === 0).length;
  const cleared = editBoard(draft, (board) =>
    mapBoard(board, (token) => (isGone(colorOf(token)) ? withBase(token, '.') : token)),
  );
  return withConfig(cleared, {
    colors,
    goals: goals?.filter((goal) => !('color' in goal && isGone(goal.color))),
    weights: kept.length && dealt >= FEWEST_COLORS ? Object.fromEntries(kept) : undefined,
  });
}

/** Whether a 2×2 match makes a propeller. */
export function withPropellers(draft: Draft, on: boolean): Draft {
  const { square: _, ...specials } = draft.config.specials ?? {};
  return withConfig(draft, { specials: on ? { ...specials, square: 'propeller' } : specials });
}
