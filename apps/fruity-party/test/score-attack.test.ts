import { create, simulate, unwrap } from '@puzzle/match3-core';
import { describe, expect, it } from 'vitest';
import { scoreAttack } from '../src/score-attack';

const { config } = scoreAttack;

describe('Score Attack', () => {
  it('starts on 8×8 with 20 moves, no goals and a milestone ahead', () => {
    expect(unwrap(create(config))).toMatchObject({
      rows: 8,
      cols: 8,
      movesLeft: 20,
      goals: [],
      milestone: { from: 0, to: 1000 },
    });
  });

  it('runs out of moves every time, after a median of 60 to 150 for the greedy bot', () => {
    const { moves, capped, deadBoards } = unwrap(simulate(config, { bot: 'greedy', deals: 40, seed: 1 }));
    expect({ capped, deadBoards }).toEqual({ capped: 0, deadBoards: 0 });
    expect(moves.median).toBeGreaterThanOrEqual(60);
    expect(moves.median).toBeLessThanOrEqual(150);
  });
});
