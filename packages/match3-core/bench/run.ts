import { Random } from '@puzzle/engine';
import type * as Core from '../src/index';
import { EVERY_MECHANIC } from '../test/every-mechanic';
import { playPlainly } from './plain-game';

const MOVES = 10_000;
const ROUNDS = 7;
const SIDES = [8, 12, 16];

// The built package, since that is what users run.
const BUILT = new URL('../dist/index.js', import.meta.url).href;
const { apply, create, legalMoves, unwrap }: typeof Core = await import(BUILT);

const random = new Random(1);

function cpuMicroseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** Microseconds to list, pick and apply a move, and for each cleared piece in `apply` alone. Dealing is not timed. */
function playRandomly(config: Core.Config): { perMove: number; perPiece: number } {
  let [played, pieces, playing, applying] = [0, 0, 0, 0];
  while (played < MOVES) {
    const start = unwrap(create(config, random.next()));
    const moves: Core.Move[] = [];
    playing += cpuMicroseconds(() => {
      for (let state = start; played < MOVES && state.status === 'playing'; played++) {
        const move = random.pick(legalMoves(state));
        moves.push(move);
        state = unwrap(apply(state, move)).state;
      }
    });
    applying += cpuMicroseconds(() => {
      let state = start;
      for (const move of moves) {
        const step = unwrap(apply(state, move));
        for (const event of step.events) if (event.type === 'cleared') pieces += event.cells.length;
        state = step.state;
      }
    });
  }
  return { perMove: playing / MOVES, perPiece: applying / pieces };
}

const playRound = () => ({
  baseline: cpuMicroseconds(() => playPlainly(MOVES, (limit) => random.below(limit))) / MOVES,
  plain: SIDES.map((side) => playRandomly({ rows: side, cols: side })),
  full: playRandomly(EVERY_MECHANIC),
});

// The first round warms everything up.
const [, ...rounds] = Array.from({ length: ROUNDS + 1 }, playRound);

function report(name: string, unit: string, read: (round: (typeof rounds)[number]) => number): void {
  const sorted = rounds.map(read).sort((a, b) => a - b);
  const [least, median, most] = [0, ROUNDS >> 1, ROUNDS - 1].map((index) => sorted[index].toFixed(2));
  console.log(`${name}: ${median}${unit} (${least} to ${most})`);
}

report('8×8', '× the speed of the baseline', ({ baseline, plain }) => baseline / plain[0].perMove);
report('8×8', ' µs a move', ({ plain }) => plain[0].perMove);
report('every mechanic', '× the speed of the baseline', ({ baseline, full }) => baseline / full.perMove);
report('every mechanic', ' µs a move', ({ full }) => full.perMove);
for (const [index, side] of SIDES.entries()) {
  if (index === 0) report('8×8', ' µs a cleared piece', ({ plain }) => plain[0].perPiece);
  else report(`${side}×${side}`, '× that time a piece', ({ plain }) => plain[index].perPiece / plain[0].perPiece);
}
