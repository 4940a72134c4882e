import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type * as Core from '../src/index';

interface Peer {
  Game: new (setup: { size: number; blocks: object[] }) => object;
  solve(game: object): unknown[];
}

const BOARDS = 120;
const ROUNDS = 7;

// The built package, since that is what users run.
const BUILT = new URL('../dist/index.js', import.meta.url).href;
const { create, generate, solve, unwrap, vehicles }: typeof Core = await import(BUILT);

function cpuMs(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** In a process of its own, since the TypeScript loader in this one weighs more than the search. */
function measureCount(): void {
  const script = `
    const { countPositions, create, unwrap } = await import(${JSON.stringify(BUILT)});
    const positions = unwrap(countPositions(unwrap(create({ board: 'BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...' }))));
    console.log('count:', positions, 'positions, process peak', Math.round(process.resourceUsage().maxRSS / 1024), 'MB');`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], { stdio: 'inherit' });
}

/** The peer knows no walls, so the boards have none. */
function raceSolvers(): void {
  const loaded = createRequire(import.meta.url)('rush-hour-solver');
  const peer: Peer = loaded.default ?? loaded;
  const puzzles = Array.from({ length: BOARDS }, (_, seed) => {
    const puzzle = unwrap(generate({ seed, minMoves: 5 + (seed % 20) }));
    const blocks = vehicles(unwrap(create({ board: puzzle.board }))).map(({ id, row, col, length, axis }) => ({
      length,
      position: [row, col],
      direction: axis === 'horizontal' ? 'H' : 'V',
      isTarget: id === 'A',
    }));
    return { ...puzzle, blocks };
  });
  const theirs = (): void => {
    for (const { blocks } of puzzles) peer.solve(new peer.Game({ size: 6, blocks }));
  };
  const ours = (): void => {
    for (const { board, moves } of puzzles) {
      if (unwrap(solve(unwrap(create({ board })))).length !== moves) throw new Error(`not ${moves} moves: ${board}`);
    }
  };
  // The first round warms both up.
  const [, ...ratios] = Array.from({ length: ROUNDS + 1 }, () => cpuMs(theirs) / cpuMs(ours));
  const sorted = ratios.sort((a, b) => a - b).map((ratio) => ratio.toFixed(1));
  const spread = `${sorted[0]} to ${sorted[ROUNDS - 1]}`;
  console.log(`solve: ${sorted[ROUNDS >> 1]}× rush-hour-solver on ${BOARDS} boards (${spread} over ${ROUNDS} rounds)`);
}

measureCount();
raceSolvers();
