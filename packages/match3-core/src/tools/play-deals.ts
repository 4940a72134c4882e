import { fail, ok, Random, type Result } from '@puzzle/engine';
import { apply } from '../apply';
import { type CustomBot, withOtherRefills } from '../bots/bot';
import { type BotName, STRATEGIES } from '../bots/create-bot';
import type { Level } from '../config/level';
import { deal } from '../create';
import { guarded } from '../plug-in/guarded';
import type { OpenState } from '../state';

export type Outcome = Pick<OpenState, 'status' | 'ending' | 'score' | 'moves' | 'spareMoves' | 'goals'>;

/** Some of the deals that a seed stands for: those from `first`, counted from 0, up to but not including `end`. */
export interface Deals {
  readonly seed: number;
  readonly first: number;
  readonly end: number;
  readonly maxMoves: number;
}

function playOut(start: OpenState, bot: BotName | CustomBot, random: Random, maxMoves: number): Result<Outcome> {
  let state = start;
  while (state.moves < maxMoves) {
    // Like ours, a developer's bot cannot see the pieces to come by trying a move.
    const action =
      typeof bot === 'string' ? STRATEGIES[bot](state, random) : bot(withOtherRefills(state, random.next()), random);
    if (!action) break;
    const step = apply(state, action);
    if (!step.ok && step.error.code === 'game-over') break;
    if (!step.ok) return fail(step.error.code, `the bot's action after ${state.moves} moves: ${step.error.message}`);
    state = step.value.state;
  }
  const { status, ending, score, moves, spareMoves, goals } = state;
  return ok({ status, ending, score, moves, spareMoves, goals });
}

/** Each deal has seeds of its own, so that any number of threads can share a run and give the same result. */
export function playDeals(
  level: Level,
  bot: BotName | CustomBot,
  deals: Deals,
  onProgress?: (done: number) => void,
): Result<Outcome[]> {
  const seeds = new Random(deals.seed);
  const games: Outcome[] = [];
  for (let index = 0; index < deals.end; index++) {
    const [dealSeed, botSeed] = [seeds.next(), seeds.next()];
    if (index < deals.first) continue;
    const game = guarded(() => {
      const start = deal(level, dealSeed);
      return start.ok ? playOut(start.value, bot, new Random(botSeed), deals.maxMoves) : start;
    });
    if (!game.ok) return game;
    games.push(game.value);
    onProgress?.(games.length);
  }
  return ok(games);
}
