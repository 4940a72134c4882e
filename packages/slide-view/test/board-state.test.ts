import { apply, create, legalMoves, unwrap, vehicles } from '@puzzle/slide-core';
import { Motion } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { expect, test } from 'vitest';
import { BoardState } from '../src/board/board-state';
import { along } from '../src/board/lane';
import { levels } from './levels';

function parked(config) {
  const state = unwrap(create(config));
  const motion = new Motion();
  const cars = new BoardState(motion);
  cars.reset(state);
  const finish = () => {
    while (motion.step(16));
  };
  return { state, motion, cars, finish };
}

const atRest = (state) =>
  vehicles(state).map((vehicle) => ({ vehicle, offset: 0, held: false, pitch: expect.closeTo(0), presence: 1 }));

const drawnAt = ({ all }) => all.map(({ vehicle, offset }) => along(vehicle, vehicle) + offset);

test.each([1, 15, 30, 45, 60])('on level %i, hurried slides and undos end where the rules say', async (level) => {
  const random = new Random(level);
  const { state: start, motion, cars, finish } = parked(levels[level - 1].config);
  const turns = [];
  const sequences = [];
  let state = start;
  cars.arrive();

  for (let turn = 0; turn < 200; turn++) {
    const move = random.pick(legalMoves(state));
    const undoing = turns.length > 0 && (!move || random.below(3) === 0);
    if (!undoing && random.below(2)) cars.hold(move.piece, move.by + random.fraction() - 0.5);
    const before = drawnAt(cars);
    if (undoing) {
      const undone = turns.splice(-1 - random.below(3));
      state = undone[0].from;
      sequences.push(cars.rewind(undone.flatMap(({ events }) => events)));
    } else {
      const step = unwrap(apply(state, move));
      turns.push({ from: state, events: step.events });
      state = step.state;
      sequences.push(cars.play(step.events));
      if (random.below(4) === 0) cars.rock(move.piece, Math.sign(move.by));
    }
    expect(drawnAt(cars), 'no vehicle jumps').toEqual(before.map((place) => expect.closeTo(place)));
    motion.step(random.below(120));
  }
  finish();
  await Promise.all(sequences);
  expect(cars.all).toEqual(atRest(state));

  cars.rewind(turns.flatMap(({ events }) => events));
  finish();
  expect(cars.all).toEqual(atRest(start));
});

test('a vehicle caught as it rolls stays with the finger, and goes to its place when let go', async () => {
  const { state, motion, cars, finish } = parked({ board: 'BB..AA..........' });
  const step = unwrap(apply(state, { piece: 'B', by: 2 }));
  const rolling = cars.play(step.events);
  motion.step(30);
  cars.hold('B', -0.4);
  await rolling;
  finish();
  expect(drawnAt(cars)).toEqual([0, 1.6]);
  cars.settle('B');
  finish();
  expect(cars.all).toEqual(atRest(step.state));
});
