import { checkSeed, fail, ok, type Result, versionArgument } from '@puzzle/engine';
import { COLOR, GEM, isClearer, isPiece, KIND } from './board/code';
import { nameOf } from './board/layout';
import type { Config } from './config/config';
import type { Level } from './config/level';
import { readLevel } from './config/read-level';
import { arrange } from './mechanics/arrange';
import { startGoals } from './mechanics/goals';
import { shuffle } from './mechanics/shuffle';
import { hasSwap } from './mechanics/swaps';
import { VERSION } from './stamp';
import type { State } from './state';
import { Turn } from './turn/turn';

/** A level's first state. A board that is given whole but dead is reshuffled. */
export function deal(level: Level, seed: number): Result<State> {
  const { layout, codes, tiles, milestones } = level;
  let nextId = 1;
  const ids = codes.map((code) => (isPiece(code) ? nextId++ : 0));
  const turn = new Turn({
    score: 0,
    moves: 0,
    movesLeft: level.moves ?? null,
    spareMoves: 0,
    goals: startGoals(level),
    milestone: milestones ? { from: 0, to: milestones.first } : null,
    ending: null,
    inner: { level, codes, tiles, ids, nextId, random: seed, flow: 0, arrived: level.arrivals.map(() => 0) },
  });

  const open = layout.cells.filter((cell) => (codes[cell] & (KIND | COLOR)) === GEM && !isClearer(codes[cell]));
  const stuck = arrange(turn, open);
  if (stuck) {
    const cause = 'the given gems round it leave no colour that makes no match';
    return fail('invalid-board', `config.board, ${nameOf(layout.places[stuck])} cannot be dealt: ${cause}`);
  }
  if (!hasSwap(layout, turn.codes) && !shuffle(turn)) turn.ending = 'no-arrangement';
  return ok(turn.toState());
}

/** A new game. The same config, seed and version always give the same one. The newest version is the default. */
export function create(config: Config, seed?: number, version?: number): Result<State>;
/** The form that fits a callback, as in `configs.map(create)`. */
export function create(config: Config, seed?: number): Result<State>;
export function create(config: Config, seed = 0, ...rest: unknown[]): Result<State> {
  const version = versionArgument(VERSION, ...rest);
  if (!version.ok) return version;
  const level = readLevel(config, version.value);
  if (!level.ok) return level;
  const checked = checkSeed(seed);
  return checked.ok ? deal(level.value, checked.value) : checked;
}
