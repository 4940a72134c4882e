import { canonicalJson, fail, ok, type Result, readSave, withoutState } from '@puzzle/engine';
import * as z from 'zod/mini';
import { BOOSTERS } from './action';
import { COLOR, isPiece } from './board/code';
import { MAX_SIDE } from './board/layout';
import { type Board, parseBoard } from './board/parse-board';
import { isUndealt } from './board/special';
import { formatBoard } from './cells';
import { MAX_MOVES, type OpenConfig, TOP_SCORE } from './config/config';
import { configOf } from './config/config-key';
import { type Level, rosterOf } from './config/level';
import { type Available, readLevel } from './config/read-level';
import { startGoals } from './play/goals';
import { inMatch } from './play/lines';
import { hasMove } from './play/swaps';
import { layoutError } from './plug-in/game-view';
import { guarded } from './plug-in/guarded';
import { RULES, VERSION } from './stamp';
import { isState, type OpenState } from './state';
import { Turn } from './turn/turn';

const ENDINGS = ['goals-met', 'out-of-moves', 'no-arrangement', 'stopped'];

const count = z.int().check(z.minimum(0));
const counts = z.array(count).check(z.maxLength(MAX_SIDE ** 2));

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
  /** Only where the config has any. */
  boosters: z.optional(z.object({ hammer: count, swap: count, shuffle: count, moves: count })),
  ending: z.nullable(z.string()),
});

type Save = z.infer<typeof saveSchema>;

/** A state as versioned JSON text. */
export function serialize(state: OpenState): string {
  if (!isState(state)) return withoutState(state, '');
  const { score, moves, movesLeft, spareMoves, milestone, ending } = state;
  const { level, codes, nextId, random, flow, arrived } = state.inner;
  const ids = state.inner.ids.filter((_, cell) => isPiece(codes[cell]));
  const left = state.goals.map((goal) => goal.left);
  const board = formatBoard(state);
  const counters = { nextId, random, flow, arrived, score, moves, movesLeft, spareMoves, left, milestone, ending };
  const config = configOf(level);
  const boosters = config.boosters && state.boosters;
  return canonicalJson({ rules: RULES, version: state.version, config, board, ids, boosters, ...counters });
}

/** The first field of a save that its level rules out. */
function inconsistentField(save: Save, level: Level, board: Board): string | undefined {
  const { layout, codes } = board;
  const { ending } = save;
  const isSound = (cell: number): boolean => {
    const color = codes[cell] & COLOR;
    return (
      !isUndealt(codes[cell], level.tapped) &&
      color <= level.colors &&
      !inMatch(codes, layout.stride, cell, color, level.squares)
    );
  };
  const sameShape =
    layout.cols === level.layout.cols &&
    layout.rows === level.layout.rows &&
    `${layout.cells}` === `${level.layout.cells}`;
  const fits = {
    board: sameShape && layout.cells.every(isSound) && !layoutError(level, board),
    ids: save.ids.length === codes.filter(isPiece).length && new Set(save.ids).size === save.ids.length,
    nextId: save.ids.every((id) => id < save.nextId),
    flow: save.flow < level.flows.length,
    arrived: save.arrived.length === level.arrivals.length,
    movesLeft: (save.movesLeft === null) === (level.moves === undefined),
    left: save.left.length === level.goals.length,
    milestone: save.milestone ? level.milestones && save.milestone.from < save.milestone.to : !level.milestones,
    boosters: BOOSTERS.every((use) => (save.boosters?.[use] ?? 0) <= level.boosters[use]),
    ending:
      ending === null
        ? save.movesLeft !== 0 && sameShape && hasMove(level, codes)
        : ENDINGS.includes(ending) || level.plugIns.some((label) => label.split('@')[0] === ending),
  };
  return Object.entries(fits).find(([, holds]) => !holds)?.[0];
}

function restore(save: Save, level: Level): Result<OpenState> {
  const board = parseBoard(save.board, 'save.board', rosterOf(level));
  if (!board.ok) return fail('invalid-save', board.error.message);
  const field = inconsistentField(save, level, board.value);
  if (field) return fail('invalid-save', `save.${field} does not fit the rest of the save`);

  const { codes, stores } = board.value;
  const { nextId, random, flow, arrived, boosters = level.boosters } = save;
  let piece = 0;
  const ids = codes.map((code) => (isPiece(code) ? save.ids[piece++] : 0));
  const goals = startGoals(level).map((goal, index) => ({ ...goal, left: save.left[index] }));
  const inner = { level, codes, stores, ids, nextId, random, flow, arrived };
  return ok(new Turn({ ...save, goals, boosters, inner }).toState());
}

export function deserializeWith(available: Available, text: string): Result<OpenState> {
  const save = readSave({ RULES, VERSION }, saveSchema, text);
  if (!save.ok) return save;
  const level = readLevel(save.value.config as OpenConfig, available, save.value.version);
  if (level.ok) return guarded(() => restore(save.value, level.value));
  return level.error.code.endsWith('mechanic') ? level : fail('invalid-save', `save.${level.error.message}`);
}
