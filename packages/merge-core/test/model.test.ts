import { Random } from '@puzzle/engine';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { apply, cells, checkLevel, create, createBot, formatBoard, legalMoves, preview, unwrap } from '../src/index';
import { Model } from './model';
import { rebuild } from './play';

const small = (min, max) => fc.integer({ min, max });
const token = fc.constantFrom(...'........111223##RRWW', 'c1', 'c1', 'c2');
const goal = fc.oneof(
  fc.record({ type: fc.constant('population'), count: small(100, 900) }),
  fc.record({ type: fc.constantFrom('rubble', 'trap'), count: small(1, 4) }),
  fc.record({
    type: fc.constant('build'),
    tier: small(1, 3),
    chain: fc.constantFrom('c', undefined),
    count: small(1, 4),
  }),
);

const games = fc.tuple(small(2, 5), small(2, 5)).chain(([rows, cols]) =>
  fc.record({
    board: fc.array(fc.array(token, { minLength: cols, maxLength: cols }), { minLength: rows, maxLength: rows }),
    seed: fc.nat(),
    config: fc.record({
      populations: fc.constantFrom([10, 30, 100, 350], [10, 15, 200]),
      groupSize: small(2, 4),
      chains: fc.record({ c: fc.record({ populations: fc.constant([5, 30, 400]), groupSize: small(2, 3) }) }),
      trapped: fc.constantFrom('c1', 'c2', 1),
      odds: fc.tuple(
        fc.record({
          from: fc.constant(0),
          weights: fc.constantFrom([6], [4, 2]),
          pieces: fc.record({ wanderer: small(0, 4), wildcard: small(0, 2), remover: small(0, 1), c1: small(0, 1) }),
        }),
      ),
      queueLength: small(1, 5),
      storage: small(0, 2),
      jokers: small(0, 3),
      jokerPrices: fc.constantFrom([], [1, 3]),
      prices: fc.constantFrom({}, { remover: 2, wildcard: 1 }),
      mergesClearRubble: fc.boolean(),
      goals: fc.array(goal, { maxLength: 2 }),
      moves: fc.option(small(1, 25), { nil: undefined }),
    }),
  }),
);

const keyOf = ({ row, col }) => `${row},${col}`;

/** The model draws no chance, so it checks the steps that the rules chose, and then takes them. */
function followSteps(model, events, wanderers) {
  const steps = events.filter(({ type }) => type === 'stepped');
  for (const [at, wanderer] of wanderers) {
    const free = model.beside(at).filter((other) => !model.board.has(other));
    if (model.board.get(at) !== wanderer || !free.length) continue;
    const { from, to } = steps.shift();
    expect([keyOf(from), free.includes(keyOf(to))]).toEqual([at, true]);
    model.board.delete(at);
    model.board.set(keyOf(to), wanderer);
  }
  expect(steps).toEqual([]);
}

function follow(model, state, move, events) {
  const [hand, ...rest] = state.queue;
  const stored = [...state.stored];
  const dealt = events.filter(({ type }) => type === 'dealt').map(({ tier }) => tier);
  if (move.type === 'place') {
    const wanderers = model.places.filter((at) => model.tokenAt(at) === 'W').map((at) => [at, model.board.get(at)]);
    model.place(keyOf(move), hand);
    followSteps(model, events, wanderers);
    return { queue: [...rest, ...dealt], stored };
  }
  if (move.type === 'store') {
    const [taken] = stored.splice(move.slot ?? 0, 1, hand);
    return { queue: taken ? [taken, ...rest] : [...rest, ...dealt], stored };
  }
  model.jokers -= model.config.prices[move.piece] ?? model.config.jokerPrices[move.tier - 1];
  return { queue: [move.piece ?? move.tier, ...rest], stored };
}

it('plays every mix of rules as a plain model does, and as its events and previews say', () => {
  const seen = new Set();
  const property = fc.property(games, ({ board, seed, config }) => {
    const [model, random] = [new Model(config, board), new Random(seed)];
    let state = unwrap(create({ ...config, board: board.map((row) => row.join(' ')) }, seed));
    for (let turn = 0; turn < 30 && state.status === 'playing'; turn++) {
      const moves = legalMoves(state);
      const open = model.places.filter((at) => model.canPlace(at, state.queue[0]));
      expect(moves.filter(({ type }) => type === 'place').map(keyOf)).toEqual(open);
      const move = random.pick(moves);
      const { state: next, events } = unwrap(apply(state, move));
      const { queue, stored } = follow(model, state, move, events);
      expect(formatBoard(next).split(/\s/)).toEqual(model.places.map((at) => model.tokenAt(at) ?? '.'));
      expect([next.queue, next.queue.length, next.stored, next.score, next.jokers]).toEqual([
        queue,
        config.queueLength,
        stored,
        model.score(),
        model.jokers,
      ]);
      expect(next.goals.map(({ left }) => left)).toEqual(config.goals.map(model.left));
      expect(next.status).toBe(model.status([queue[0], ...stored]));
      expect(rebuild(structuredClone(cells(state)), events)).toEqual(cells(next));
      expect(unwrap(preview(state, move))).toMatchObject({ gain: next.score - state.score, ends: !!next.ending });
      for (const { type } of events) seen.add(type);
      seen.add(next.ending);
      state = next;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  const rare = ['trapped', 'crumbled', 'discarded', 'removed', 'stepped', 'goals-met', 'out-of-moves', 'board-full'];
  expect([...seen]).toEqual(expect.arrayContaining(rare));
}, 60_000);

it('has bots that play legally and finish, and a check that never rejects a level that they win', () => {
  let wins = 0;
  const property = fc.property(games, ({ board, seed, config }) => {
    const level = { ...config, moves: config.moves ?? 15, board: board.map((row) => row.join(' ')) };
    const bot = unwrap(createBot(seed % 4 ? 'greedy' : 'lookahead'));
    let state = unwrap(create(level, seed));
    for (let turn = 0; turn < 200 && state.status === 'playing'; turn++) state = unwrap(apply(state, bot(state))).state;
    expect(state.status).not.toBe('playing');
    if (state.status !== 'won' || !state.placements) return;
    wins++;
    expect(unwrap(checkLevel(level)).filter(({ severity }) => severity === 'error')).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
  expect(wins).toBeGreaterThan(10);
}, 60_000);
