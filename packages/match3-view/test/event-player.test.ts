import { apply, cells, create, legalMoves, unwrap } from '@puzzle/match3-core';
import { Motion } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { describe, expect, it } from 'vitest';
import { BoardState } from '../src/board/board-state';
import { EventPlayer } from '../src/board/event-player';
import { Totals } from '../src/board/totals';

const specials = { four: 'line', corner: 'bomb', five: 'clearer' };

const LEVELS = {
  'a plain board': { moves: 8, colors: 5, specials },
  'every mechanic': {
    colors: 4,
    moves: 14,
    specials,
    scoring: { waveStep: 1, item: 100, spareMove: 50 },
    gravity: { cycle: ['down', 'left'], every: 3 },
    arrivals: [{ type: 'item', count: 3, every: 2 }],
    goals: [{ type: 'tile' }, { type: 'growth' }, { type: 'score', count: 3000 }],
    board: [
      '. . . . . . .<1 .',
      '. .& . #2 . . . .',
      '. . x . . I * .+',
      '. . . .=$1 .=$1 . . .',
      'W . . . . . K .',
      '. . .== . # . . .',
      '. .>1 . . . . . .',
    ],
  },
  'a cramped board that often needs a shuffle': { rows: 4, cols: 4, colors: 6, moves: 12 },
  'milestones for moves': { colors: 5, moves: 3, milestones: { first: 60, growth: 200, moves: 2 } },
};

function setUp(state) {
  const [boardState, totals, motion] = [new BoardState(), new Totals(), new Motion()];
  const seen = [];
  const see = (event) => {
    seen.push(event);
    totals.note(event);
  };
  boardState.reset(state);
  totals.reset(state);
  /** Runs frames until a sequence and all that it started have ended. Returns the time that the sequence took. */
  async function run(sequence, eachFrame = () => {}) {
    let [elapsed, done] = [0, false];
    sequence.then(() => {
      done = true;
    });
    while (motion.step(20) || !done) {
      if (!done) elapsed += 20;
      eachFrame();
      await new Promise(setImmediate);
    }
    return elapsed;
  }
  return { boardState, totals, seen, run, player: new EventPlayer(boardState, motion, { see, pop() {}, land() {} }) };
}

const restingPieces = (state) =>
  cells(state).flatMap((line, row) =>
    line.flatMap(({ piece }, col) => (piece ? [[piece.id, piece, row, col, 1]] : [])),
  );

const shownPieces = (boardState) =>
  [...boardState.drawnPieces].map(([id, { piece, row, col, size }]) => [id, piece, row, col, size]);

const byId = (drawnPieces) => drawnPieces.toSorted(([a], [b]) => a - b);

describe.each(Object.entries(LEVELS))('playing the events of %s', (_name, config) => {
  it.each([1, 2, 3])('ends each move where the rules do (seed %i)', async (seed) => {
    const random = new Random(seed);
    let state = unwrap(create(config, seed));
    const { boardState, totals, seen, run, player } = setUp(state);
    while (state.status === 'playing') {
      const step = unwrap(apply(state, random.pick(legalMoves(state))));
      await run(player.play(step.events));
      state = step.state;
      expect(boardState.cells).toEqual(cells(state));
      expect(byId(shownPieces(boardState))).toEqual(byId(restingPieces(state)));
      expect(new Set(seen.splice(0))).toEqual(new Set(step.events));
      const { score, movesLeft, goals, milestone } = totals;
      expect(state).toMatchObject({
        score: score.value,
        movesLeft: movesLeft.value,
        goals: goals.value,
        milestone: milestone.value,
      });
    }
    expect(state.moves).toBeGreaterThan(1);
  });
});

describe('a refused swap', () => {
  it('goes most of the way and comes back', async () => {
    const state = unwrap(create({}, 1));
    const { boardState, run, player } = setUp(state);
    const drawn = boardState.drawnAt({ row: 0, col: 0 });
    let furthest = 0;
    await run(player.refuse({ from: { row: 0, col: 0 }, to: { row: 0, col: 1 } }, 0.85), () => {
      furthest = Math.max(furthest, drawn.col);
    });
    expect(furthest).toBeCloseTo(0.85, 1);
    expect(byId(shownPieces(boardState))).toEqual(byId(restingPieces(state)));
  });
});
