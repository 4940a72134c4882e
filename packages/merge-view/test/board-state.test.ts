import { apply, create, createBot, legalMoves, unwrap } from '@puzzle/merge-core';
import { Motion } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { expect, test } from 'vitest';
import { BoardState, TOOL, WANDERER_TURN } from '../src/board/board-state';
import { EventPlayer } from '../src/board/event-player';
import { HandState } from '../src/board/hand-state';
import { growthOf, totalsOf } from '../src/board/totals';
import { standingIn, thingOn } from '../src/theme';

const ALL_PIECES = { wanderer: 18, wildcard: 8, remover: 8 };
const METROPOLIS = {
  size: 6,
  storage: 1,
  chains: { c: { populations: [20, 80, 300, 1200] } },
  prices: { wildcard: 2, remover: 1 },
  odds: [{ from: 0, weights: [60, 15], pieces: ALL_PIECES }],
};
const LEVEL = {
  board: 'W # . . R # / . # . 1 . . / . . R . . W / # . . . R . / # # . 1 . .',
  chains: METROPOLIS.chains,
  mergesClearRubble: true,
  odds: METROPOLIS.odds,
  goals: [{ type: 'rubble' }, { type: 'trap', count: 2 }, { type: 'build', tier: 2, count: 2 }],
  moves: 40,
};

/** A player with no picture. `effects` lists the names of the effects that it has called for. */
function stage(state) {
  const motion = new Motion();
  const [board, hand, effects] = [new BoardState(motion), new HandState(motion), []];
  const player = new EventPlayer(
    motion,
    board,
    hand,
    new Proxy({}, { get: (_all, name) => () => void effects.push(name) }),
  );
  player.show(state);
  /** Runs until the sequence ends, and then until all is still unless `isHurried`. */
  async function run(sequence, { isHurried = false, onFrame = () => {} } = {}) {
    let done = false;
    const ended = sequence.finally(() => {
      done = true;
    });
    while (!done || (!isHurried && motion.step(0))) {
      motion.step(40);
      onFrame();
      for (let turn = 0; turn < 12; turn++) await null;
    }
    await ended;
  }
  return { board, hand, player, effects, run };
}

const rounded = (value) => Math.round(value * 1e6) / 1e6 + 0;
const AT_REST = { size: 1, lift: 0, squash: 0, spin: 0, tilt: 0, flash: 0 };

function expectToShow({ board, hand, player }, state) {
  const poseOf = (piece) => ['row', 'col', ...Object.keys(AT_REST)].map((name) => rounded(piece[name]));
  expect(new Map([...board.pieces].map(([id, piece]) => [id, [piece.thing, ...poseOf(piece)]]))).toEqual(
    new Map(standingIn(state).map((each) => [each.id, [thingOn(each), ...poseOf({ ...each, ...AT_REST })]])),
  );
  expect([hand.queue, hand.stored]).toEqual([state.queue, state.stored[0] ?? null]);
  expect([hand.behind, hand.popping, hand.storing, hand.fetching].map(rounded)).toEqual([0, 0, 0, 0]);
  expect(player.totals.value).toEqual(totalsOf(state));
}

/** A game's steps, with one move in three made at random so that every rule comes up. */
function stepsOf(config, seed) {
  const [bot, random] = [unwrap(createBot('greedy')), new Random(seed)];
  const steps = [];
  for (let before = unwrap(create(config, seed)); before.status === 'playing' && steps.length < 90; ) {
    const step = unwrap(apply(before, random.below(3) ? bot(before) : random.pick(legalMoves(before))));
    steps.push({ before, ...step });
    before = step.state;
  }
  return steps;
}

const GAMES = Object.entries({ classic: { size: 4 }, Metropolis: METROPOLIS, level: LEVEL }).flatMap(([name, config]) =>
  [1, 2, 3].map((seed) => [name, seed, stepsOf(config, seed)]),
);

test('the games below have every event, and end both ways', () => {
  const steps = GAMES.flatMap(([, , steps]) => steps);
  const kinds = steps.flatMap(({ events }) =>
    events.map((event) => event.by ?? (event.wildcard ? 'wildcard' : event.type)),
  );
  expect([...new Set(kinds)].sort().join(' ')).toBe(
    'arrived bought crumbled dealt discarded earned ended merge merged placed progressed remover stepped stored trapped wildcard',
  );
  expect(new Set(steps.map(({ state }) => state.status))).toEqual(new Set(['playing', 'won', 'lost']));
});

test.each(GAMES)('events alone rebuild a %s game of seed %i, forwards and backwards', async (_name, _seed, steps) => {
  const shown = stage(steps[0].before);
  for (const { events, state } of steps) {
    await shown.run(shown.player.play(events, state));
    expectToShow(shown, state);
  }
  for (const { events, before } of steps.toReversed()) {
    await shown.run(shown.player.rewind(events, before));
    expectToShow(shown, before);
  }
});

test.each(GAMES)('a %s game of seed %i ends right when each turn cuts in on the last', async (_name, _seed, steps) => {
  const shown = stage(steps[0].before);
  for (const { events, state, before } of steps) {
    for (const turn of ['play', 'rewind', 'play'])
      await shown.run(shown.player[turn](events, turn === 'play' ? state : before), { isHurried: true });
  }
  await shown.run(Promise.resolve());
  expectToShow(shown, steps.at(-1).state);
  await shown.run(
    shown.player.rewind(
      steps.flatMap(({ events }) => events),
      steps[0].before,
    ),
  );
  expectToShow(shown, steps[0].before);
});

test.each([
  ['a wildcard that merges', '. 1 1 / . . .', 'wildcard', 'wildcard', 'wish transform merge'],
  ['a wildcard that crumbles', '. 1 2 / . . .', 'wildcard', 'wildcard', 'crumble'],
  ['a remover on a building', '3 . . / . . .', 'remover', 'remover', 'swing strike demolish'],
  ['a remover on a wanderer', 'W . . / . . .', 'remover', 'remover', 'swing strike trap transform'],
  ['a remover on nothing', '. . . / . . .', 'remover', 'remover', 'swing strike'],
  ['a building that traps', '. W 2 / . 3 .', 1, undefined, 'land trap transform'],
  ['a wanderer', '. . . / . . .', 'wanderer', undefined, 'arrive'],
])('%s has its own effects', async (_name, board, piece, tool, effects) => {
  const before = unwrap(create({ board, queue: [piece] }));
  const { events, state } = unwrap(apply(before, { type: 'place', row: 0, col: 0 }));
  const shown = stage(before);
  const tools = [];
  const onFrame = () => tools.push(shown.board.pieces.get(TOOL)?.thing);
  await shown.run(shown.player.play(events, state), { onFrame });
  expect(tools.find(Boolean)).toBe(tool);
  expect(shown.effects.filter((name) => !/showGain|settle|unveil/.test(name)).join(' ')).toBe(effects);
});

test.each([
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
])('a wanderer faces its way while it hops %i down and %i right', async (row, col) => {
  const { board, run } = stage(unwrap(create({ board: 'W . / . .' })));
  const [[id, wanderer]] = board.pieces;
  const facings = new Set();
  const onFrame = () => {
    const heading = wanderer.spin + WANDERER_TURN;
    if (wanderer.lift > 0.1) facings.add([Math.cos(heading), Math.sin(heading)].map(rounded).join());
  };
  await run(board.hop(id, { row: 0, col: 0 }, { row, col }), { onFrame });
  expect([...facings]).toEqual([`${row},${col}`]);
});

test('an endless city grows with its people, and a level with its goals', () => {
  expect([0, 150, 2121, 30_000, 1e6].map((score) => growthOf({ score, goals: [] }).toFixed(1))).toEqual([
    '0.0',
    '0.0',
    '0.5',
    '1.0',
    '1.0',
  ]);
  expect([4, 2, 0].map((left) => growthOf({ score: 0, goals: [{ count: 4, left }] }))).toEqual([0, 0.5, 1]);
});
