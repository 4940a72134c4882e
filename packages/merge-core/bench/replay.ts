// Shows that a replay costs the same for each move, however long the game.
import { quantilesOf } from '@puzzle/engine';
import type { Config, Move } from '../src/index';

// The built package, since tsx wraps each function in the source.
const core: typeof import('../src/index') = await import(new URL('../dist/index.js', import.meta.url).href);
const { apply, create, createBot, RULES, replay, unwrap, VERSION } = core;

const LENGTHS = [100, 200, 400, 800, 1600];
const ROUNDS = 9;
const MOVES_A_ROUND = 32_000;

/** Wider than City Blocks, so that a bot lasts long enough. */
const config: Config = { size: 7 };

const bot = unwrap(createBot('lookahead'));
const moves: Move[] = [];
for (let state = unwrap(create(config)); moves.length < Math.max(...LENGTHS); ) {
  const move = bot(state);
  if (!move) throw new Error(`The game ended after ${moves.length} moves.`);
  moves.push(move);
  state = unwrap(apply(state, move)).state;
}

function microsecondsAMove(length: number): number {
  const record = { rules: RULES, version: VERSION, config, seed: 0, moves: moves.slice(0, length) };
  const before = process.cpuUsage();
  for (let played = 0; played < MOVES_A_ROUND; played += length) unwrap(replay(record));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / MOVES_A_ROUND;
}

const rounds = Array.from({ length: ROUNDS }, () => LENGTHS.map(microsecondsAMove));
const medians = LENGTHS.map((_, index) => quantilesOf(rounds.map((round) => round[index])).median);
console.table(
  LENGTHS.map((length, index) => ({
    moves: length,
    'µs a move': Number(medians[index].toFixed(1)),
    'against the shortest': Number((medians[index] / medians[0]).toFixed(2)),
  })),
);
