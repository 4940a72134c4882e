import { checkSeed, fail, ok, type Result, versionArgument } from '@puzzle/engine';
import { COLUMN, isPiece, isPlain, ROW } from './board/code';
import { nameOf } from './board/layout';
import { bitsOf, isUndealt, withSpecial } from './board/special';
import type { OpenConfig } from './config/config';
import type { Level } from './config/level';
import { type Available, readLevel } from './config/read-level';
import { arrange } from './play/arrange';
import { startGoals } from './play/goals';
import { shuffle } from './play/shuffle';
import { hasMove } from './play/swaps';
import { guarded } from './plug-in/guarded';
import { VERSION } from './stamp';
import type { OpenState } from './state';
import { Turn } from './turn/turn';

/** Turns some of the dealt gems into the specials that the level starts with, as far as there are gems. */
function placeStartSpecials({ level, codes, random }: Turn, dealt: readonly number[]): void {
  const cells = random.shuffle(dealt.filter((cell) => isPlain(codes[cell])));
  for (const [index, special] of level.startSpecials.slice(0, cells.length).entries()) {
    const bits = special === 'line' ? random.pick([ROW, COLUMN]) : bitsOf(special);
    codes[cells[index]] = withSpecial(codes[cells[index]], bits, level.tapped);
  }
}

/** A level's first state. A board that is given whole but dead is reshuffled. */
export function deal(level: Level, seed: number): Result<OpenState> {
  const { layout, codes, stores, milestones } = level;
  let nextId = 1;
  const ids = codes.map((code) => (isPiece(code) ? nextId++ : 0));
  const turn = new Turn({
    score: 0,
    moves: 0,
    movesLeft: level.moves ?? null,
    spareMoves: 0,
    goals: startGoals(level),
    milestone: milestones ? { from: 0, to: milestones.first } : null,
    boosters: level.boosters,
    ending: null,
    inner: { level, codes, stores, ids, nextId, random: seed, flow: 0, arrived: level.arrivals.map(() => 0) },
  });

  const open = layout.cells.filter((cell) => isUndealt(codes[cell], level.tapped));
  const stuck = arrange(turn, open);
  if (stuck) {
    const cause = 'the given gems round it leave no colour that makes no match';
    return fail('invalid-board', `config.board, ${nameOf(layout.places[stuck])} cannot be dealt: ${cause}`);
  }
  if (level.startSpecials.length) placeStartSpecials(turn, open);
  if (!hasMove(level, turn.codes) && !shuffle(turn)) turn.ending = 'no-arrangement';
  return ok(turn.toState());
}

/** `rest` is the arguments of `create` after its seed. */
export function createWith(available: Available, config: OpenConfig, seed = 0, ...rest: unknown[]): Result<OpenState> {
  const version = versionArgument(VERSION, ...rest);
  if (!version.ok) return version;
  const level = readLevel(config, available, version.value);
  if (!level.ok) return level;
  const checked = checkSeed(seed);
  return checked.ok ? guarded(() => deal(level.value, checked.value)) : checked;
}
