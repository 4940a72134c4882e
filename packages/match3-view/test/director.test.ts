import { apply, cells, create, legalMoves, unwrap } from '@puzzle/match3-core';
import { Motion } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { describe, expect, it } from 'vitest';
import { Director } from '../src/play/director';
import { Tableau } from '../src/play/tableau';
import { Tally } from '../src/play/tally';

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
  const [tableau, tally, motion] = [new Tableau(), new Tally(), new Motion()];
  const witnessed = [];
  const witness = (event) => {
    witnessed.push(event);
    tally.note(event);
  };
  tableau.reset(state);
  tally.reset(state);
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
  return { tableau, tally, witnessed, run, director: new Director(tableau, motion, { witness, pop() {}, land() {} }) };
}

const restingActors = (state) =>
  cells(state).flatMap((line, row) =>
    line.flatMap(({ piece }, col) => (piece ? [[piece.id, piece, row, col, 1]] : [])),
  );

const shownActors = (tableau) =>
  [...tableau.actors].map(([id, { piece, row, col, size }]) => [id, piece, row, col, size]);

const byId = (actors) => actors.toSorted(([a], [b]) => a - b);

describe.each(Object.entries(LEVELS))('playing the events of %s', (_name, config) => {
  it.each([1, 2, 3])('ends each move where the rules do (seed %i)', async (seed) => {
    const random = new Random(seed);
    let state = unwrap(create(config, seed));
    const { tableau, tally, witnessed, run, director } = setUp(state);
    while (state.status === 'playing') {
      const step = unwrap(apply(state, random.pick(legalMoves(state))));
      await run(director.play(step.events));
      state = step.state;
      expect(tableau.cells).toEqual(cells(state));
      expect(byId(shownActors(tableau))).toEqual(byId(restingActors(state)));
      expect(new Set(witnessed.splice(0))).toEqual(new Set(step.events));
      const { score, movesLeft, goals, milestone } = tally;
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
    const { tableau, run, director } = setUp(state);
    const actor = tableau.actorAt({ row: 0, col: 0 });
    let furthest = 0;
    await run(director.refuse({ from: { row: 0, col: 0 }, to: { row: 0, col: 1 } }, 0.85), () => {
      furthest = Math.max(furthest, actor.col);
    });
    expect(furthest).toBeCloseTo(0.85, 1);
    expect(byId(shownActors(tableau))).toEqual(byId(restingActors(state)));
  });
});
