import { canonicalJson, fail, ok, type Result, readSave } from '@puzzle/engine';
import * as z from 'zod/mini';
import { COLOR, GEM, isClearer, isPiece, KIND } from './board/code';
import { type Board, parseBoard } from './board/parse-board';
import { formatBoard } from './cells';
import { type Config, MAX_MOVES, TOP_SCORE } from './config/config';
import { configOf } from './config/config-key';
import type { Level } from './config/level';
import { readLevel } from './config/read-level';
import { startGoals } from './mechanics/goals';
import { inLine } from './mechanics/lines';
import { hasSwap } from './mechanics/swaps';
import { RULES, VERSION } from './stamp';
import { isState, type State } from './state';
import { Turn } from './turn/turn';

const count = z.int().check(z.minimum(0));
const counts = z.array(count);

const saveSchema = z.object({
  config: z.unknown(),
  board: z.string(),
  /** Of the pieces, in reading order. */
  ids: counts,
  nextId: count,
  random: count,
  flow: count,
  arrived: counts,
  score: count.check(z.maximum(TOP_SCORE)),
  moves: count,
  movesLeft: z.nullable(count.check(z.maximum(MAX_MOVES))),
  spareMoves: count,
  left: counts,
  milestone: z.nullable(z.object({ from: count, to: count })),
  ending: z.nullable(z.enum(['goals-met', 'out-of-moves', 'no-arrangement'])),
});

type Save = z.infer<typeof saveSchema>;

/** A state as versioned JSON text. */
export function serialize(state: State): string {
  if (!isState(state)) return '';
  const { score, moves, movesLeft, spareMoves, milestone, ending } = state;
  const { level, codes, nextId, random, flow, arrived } = state.inner;
  const ids = state.inner.ids.filter((_, cell) => isPiece(codes[cell]));
  const left = state.goals.map((goal) => goal.left);
  const board = formatBoard(state);
  const counters = { nextId, random, flow, arrived, score, moves, movesLeft, spareMoves, left, milestone, ending };
  return canonicalJson({ rules: RULES, version: state.version, config: configOf(level), board, ids, ...counters });
}

/** The first field of a save that its level rules out. */
function inconsistentField(save: Save, level: Level, { layout, codes }: Board): string | undefined {
  const isSound = (cell: number): boolean => {
    const color = codes[cell] & COLOR;
    const undealt = (codes[cell] & KIND) === GEM && !color && !isClearer(codes[cell]);
    return !undealt && color <= level.colors && !inLine(codes, layout.stride, cell, color);
  };
  const sameShape =
    layout.cols === level.layout.cols &&
    layout.rows === level.layout.rows &&
    `${layout.cells}` === `${level.layout.cells}`;
  const fits = {
    board: sameShape && layout.cells.every(isSound),
    ids: save.ids.length === codes.filter(isPiece).length && new Set(save.ids).size === save.ids.length,
    nextId: save.ids.every((id) => id < save.nextId),
    flow: save.flow < level.flows.length,
    arrived: save.arrived.length === level.arrivals.length,
    movesLeft: (save.movesLeft === null) === (level.moves === undefined),
    left: save.left.length === level.goals.length,
    milestone: save.milestone ? level.milestones && save.milestone.from < save.milestone.to : !level.milestones,
    ending: save.ending !== null || (save.movesLeft !== 0 && hasSwap(layout, codes)),
  };
  return Object.entries(fits).find(([, holds]) => !holds)?.[0];
}

export function deserialize(text: string): Result<State> {
  const read = readSave({ RULES, VERSION }, saveSchema, text);
  if (!read.ok) return read;
  const save = read.value;
  const level = readLevel(save.config as Config, save.version);
  if (!level.ok) return fail('invalid-save', `save.${level.error.message}`);
  const board = parseBoard(save.board, 'save.board');
  if (!board.ok) return fail('invalid-save', board.error.message);
  const field = inconsistentField(save, level.value, board.value);
  if (field) return fail('invalid-save', `save.${field} does not fit the rest of the save`);

  const { codes, tiles } = board.value;
  const { nextId, random, flow, arrived } = save;
  let piece = 0;
  const ids = codes.map((code) => (isPiece(code) ? save.ids[piece++] : 0));
  const goals = startGoals(level.value).map((goal, index) => ({ ...goal, left: save.left[index] }));
  const inner = { level: level.value, codes, tiles, ids, nextId, random, flow, arrived };
  return ok(new Turn({ ...save, goals, inner }).toState());
}
