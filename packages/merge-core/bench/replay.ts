// Shows that a replay costs the same for each move, however long the game.
// Given the `dist/index.js` of another build, it also times that one, turn about, and checks that both agree.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { quantilesOf } from '@puzzle/engine';
import type { Config, Move } from '../src/index';

type Core = typeof import('../src/index');

// The built package, since tsx wraps each function in the source.
const core: Core = await import(new URL('../dist/index.js', import.meta.url).href);
const other: Core | undefined = process.argv[2] && (await import(pathToFileURL(resolve(process.argv[2])).href));
const { apply, create, createBot, RULES, unwrap, VERSION } = core;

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

const recordOf = (length: number): Parameters<Core['replay']>[0] => ({
  rules: RULES,
  version: VERSION,
  config,
  seed: 0,
  moves: moves.slice(0, length),
});

const endOf = ({ replay, serialize }: Core): string => serialize(unwrap(replay(recordOf(moves.length))));
if (other && endOf(other) !== endOf(core)) throw new Error('The two builds end the game differently.');

function microsecondsAMove({ replay }: Core, length: number): number {
  const record = recordOf(length);
  const before = process.cpuUsage();
  for (let played = 0; played < MOVES_A_ROUND; played += length) unwrap(replay(record));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / MOVES_A_ROUND;
}

const builds = other ? [core, other] : [core];
const rounds = Array.from({ length: ROUNDS }, () =>
  LENGTHS.map((length) => builds.map((build) => microsecondsAMove(build, length))),
);
const median = (index: number, build: number): number => quantilesOf(rounds.map((round) => round[index][build])).median;
const rounded = (value: number): number => Number(value.toFixed(2));
console.table(
  LENGTHS.map((length, index) => ({
    moves: length,
    'µs a move': rounded(median(index, 0)),
    'against the shortest': rounded(median(index, 0) / median(0, 0)),
    ...(other && {
      'the other build': rounded(median(index, 1)),
      'times as fast': rounded(median(index, 1) / median(index, 0)),
    }),
  })),
);
