import { readFileSync, writeFileSync } from 'node:fs';
import { create, generate, type State, unwrap } from '@puzzle/slide-core';
import { isNearCopy } from './near-copy';
import { suitsPlan } from './suits-plan';

const WEEKS = 53;
/** The optimum, from Monday to Sunday. */
const WEEK = [8, 10, 12, 14, 16, 19, 22];
const SEEDS_A_DAY = 1000;
/** Clear of the seeds that made the levels. */
const FIRST_SEED = 1_000_000;

const FILE = new URL('../dailies.txt', import.meta.url);

const linesOf = (file: URL): string[] => readFileSync(file, 'utf8').match(/^\d.*/gm) ?? [];

/** Past days have scores on their boards, so only missing days are made. */
const kept = linesOf(FILE);
const taken: State[] = [...linesOf(new URL('../levels.txt', import.meta.url)), ...kept].map((line) =>
  unwrap(create({ board: line.split(' ')[1] })),
);

function makeDaily(day: number): string {
  const moves = WEEK[day % WEEK.length];
  const plan = { number: Number.POSITIVE_INFINITY, moves, trucks: true, walls: day % 3 === 2, keepSpare: false };
  for (let attempt = 0; attempt < SEEDS_A_DAY; attempt++) {
    const seed = FIRST_SEED + day * SEEDS_A_DAY + attempt;
    const puzzle = generate({ minMoves: moves, maxMoves: moves, walls: plan.walls, attempts: 2000, seed });
    if (!puzzle.ok && puzzle.error.code === 'not-found') continue;
    const { board } = unwrap(puzzle);
    const state = unwrap(create({ board }));
    if (!suitsPlan(state, plan) || taken.some((other) => isNearCopy(state, other))) continue;
    taken.push(state);
    console.error(`day ${day + 1}: ${moves} moves, seed ${seed}`);
    return `${moves} ${board}`;
  }
  throw new Error(`no seed gives a board for day ${day}`);
}

const lines = Array.from({ length: WEEKS * WEEK.length }, (_, day) => kept[day] ?? makeDaily(day));
writeFileSync(FILE, `${lines.join('\n')}\n`);
