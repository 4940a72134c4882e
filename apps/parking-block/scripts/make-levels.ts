import { writeFileSync } from 'node:fs';
import { create, generate, type State, unwrap } from '@puzzle/slide-core';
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

// Very hard boards are few and resemble each other, so the last level chooses first.
const levels: Level[] = [];
for (const plan of LEVEL_PLANS.toReversed()) levels.unshift(makeLevel(plan, levels));
writeFileSync(new URL('../levels.txt', import.meta.url), levels.map(({ line }) => line).join(''));
