// Compares this build with another, such as the released one: `tsx bench/against.ts OTHER/dist/index.js`.
// The two must play alike, and then they are timed in turns.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { Random } from '@puzzle/engine';
import type * as Package from '../src/index';
import { EVERY_MECHANIC } from '../test/every-mechanic';
import { MAZE } from '../test/maze';

type Core = typeof Package;

/** Many short rounds, so that the two builds meet the same load on the machine. */
const ROUNDS = 101;
const WARM_UP = 20;

const [other, ours]: Core[] = await Promise.all(
  [pathToFileURL(process.argv[2]), new URL('../dist/index.js', import.meta.url)].map(({ href }) => import(href)),
);

/** Random play. Returns the milliseconds of CPU time that a move took, without dealing, and the last position. */
function play(
  { apply, create, legalMoves, serialize, unwrap }: Core,
  config: Package.Config,
  moves: number,
  seed: number,
): [number, string] {
  const random = new Random(seed);
  let [played, microseconds] = [0, 0];
  let state: Package.State;
  do {
    state = unwrap(create(config, random.next()));
    const start = process.cpuUsage();
    for (; played < moves && state.status === 'playing'; played++)
      state = unwrap(apply(state, random.pick(legalMoves(state)))).state;
    const { user, system } = process.cpuUsage(start);
    microseconds += user + system;
  } while (played < moves);
  return [microseconds / 1000 / moves, serialize(state)];
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

for (const [name, config, moves] of [
  ['8×8', {}, 3000],
  ['every mechanic', EVERY_MECHANIC, 1000],
  ['teleporter maze', MAZE, 2],
] as const) {
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, (_, seed) => {
    const [[before, theirEnd], [now, ourEnd]] = [other, ours].map((core) => play(core, config, moves, seed));
    assert.equal(ourEnd, theirEnd);
    return { before, now };
  }).slice(WARM_UP);
  const [before, now] = [median(rounds.map((round) => round.before)), median(rounds.map((round) => round.now))];
  const ratio = median(rounds.map((round) => round.now / round.before));
  console.log(
    `${name}: ${now.toPrecision(3)} ms a move against ${before.toPrecision(3)}, a ratio of ${ratio.toFixed(2)}`,
  );
}
