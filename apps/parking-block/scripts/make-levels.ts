import { readFileSync, writeFileSync } from 'node:fs';
import { create, generate, type State, unwrap, vehicles } from '@puzzle/slide-core';
import { LEVEL_PLANS, type LevelPlan } from './level-plan';
import { isNearCopy } from './near-copy';
import { suitsPlan } from './suits-plan';

const SEEDS_PER_LEVEL = 10_000;
const ATTEMPTS_PER_SEED = 2000;

interface Level {
  readonly line: string;
  readonly state: State;
}

/** The first board from this level's own run of seeds that suits the plan and is like no other level. */
function makeLevel(plan: LevelPlan, others: readonly Level[]): Level {
  const { number, moves, trucks, walls, keepSpare } = plan;
  const options = { minMoves: moves, maxMoves: moves, trucks, walls, keepSpare, attempts: ATTEMPTS_PER_SEED };
  for (let seed = number * SEEDS_PER_LEVEL; seed < (number + 1) * SEEDS_PER_LEVEL; seed++) {
    const puzzle = generate({ ...options, seed });
    if (!puzzle.ok && puzzle.error.code === 'not-found') continue;
    const { board } = unwrap(puzzle);
    const state = unwrap(create({ board }));
    if (!suitsPlan(state, plan) || others.some((other) => isNearCopy(state, other.state))) continue;
    console.error(`level ${number}: ${moves} moves, seed ${seed}`);
    return { line: `${moves} ${board}\n`, state };
  }
  throw new Error(`no seed gives a board that suits level ${number}`);
}

const FILE = new URL('../levels.txt', import.meta.url);
const lines = readFileSync(FILE, 'utf8').trim().split(/\r?\n/);

/** The level in the file, if it still fits its plan. Players' stars belong to its board. */
function keptLevel(plan: LevelPlan): Level | undefined {
  const [moves, board] = lines[plan.number - 1]?.split(' ') ?? [];
  if (Number(moves) !== plan.moves || board.includes('x') !== plan.walls) return undefined;
  const state = unwrap(create({ board }));
  const hasTrucks = vehicles(state).some(({ length }) => length > 2);
  return hasTrucks === plan.trucks && suitsPlan(state, plan) ? { line: `${moves} ${board}\n`, state } : undefined;
}

const levels = LEVEL_PLANS.map(keptLevel);
const made = (): Level[] => levels.filter((level) => level !== undefined);
// Very hard boards are few and resemble each other, so the last level chooses first.
for (const plan of LEVEL_PLANS.toReversed()) levels[plan.number - 1] ??= makeLevel(plan, made());
writeFileSync(
  FILE,
  made()
    .map(({ line }) => line)
    .join(''),
);
