import { fileURLToPath } from 'node:url';
import { countToken, createRules, unwrap } from '@puzzle/match3-core';
import { Motion } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { describe, expect, it, vi } from 'vitest';
import { readLevels } from '../scripts/read-packs';
import { BoardState } from '../src/board/board-state';
import { EventPlayer } from '../src/board/event-player';
import { Totals } from '../src/board/totals';
import { conveyorView } from '../src/mechanics/conveyor';
import { countdownView } from '../src/mechanics/countdown';
import { cupboardView } from '../src/mechanics/cupboard';
import { sealView } from '../src/mechanics/seal';

/** Does what no shipped plug-in does: it is a piece, is replaced in a wave, and gives points and moves. */
const egg = {
  name: 'egg',
  version: 1,
  layer: 'piece',
  token: countToken('G', 3),
  hitByNeighbours: true,
  hit: (game, at) => (game.get(at) > 1 ? game.damage(at, game.get(at) - 1) : game.put(at, '.@')),
  betweenTurns(game) {
    game.score(5);
    if (game.moves === 2) game.addMoves(1);
  },
};

const mechanics = [conveyorView, countdownView, cupboardView, sealView];
const { apply, cells, create, legalActions } = createRules({
  mechanics: [egg, ...mechanics.map(({ rules }) => rules)],
});

const boosters = { hammer: 2, swap: 2, shuffle: 1, moves: 1 };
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
  'every plug-in, with propellers': {
    colors: 5,
    moves: 12,
    mechanics: ['conveyor', 'countdown', 'cupboard', 'egg', 'seal'],
    specials: { ...specials, square: 'propeller' },
    arrivals: [{ type: 'countdown', token: '!6', count: 2, every: 2 }],
    goals: [{ type: 'cupboard' }, { type: 'seal' }, { type: 'score', count: 9000 }],
    board: [
      '. .% .% . . . .% .@',
      '.~r .~r .~r #~r .~r .~d . .',
      '. G2 . . . .~d G .',
      '. C3= C3 . .!7 .~r .~r .',
      '. C3 C3 . . . . .',
      '. . . Ra2= . Rb . G3',
      '. * .% . . . . .',
    ],
  },
  'specials that are tapped': {
    colors: 4,
    moves: 8,
    specials,
    firing: 'tap',
    startSpecials: ['line', 'bomb', 'clearer', 'propeller'],
    goals: [{ type: 'fired', count: 12 }],
  },
  'growth in a corner': { moves: 4, board: ['W # . . .', '. # . . .', '# . . . .', '. . . . .', '. . . . .'] },
  'bombs about to go off': {
    moves: 4,
    mechanics: ['countdown'],
    board: '.!2 . . . . / . . . . . / . . . . . / .!1 . . . .!1',
  },
  'a cramped board that often needs a shuffle': { rows: 4, cols: 4, colors: 6, moves: 12 },
  'milestones for moves': { colors: 5, moves: 3, milestones: { first: 60, growth: 200, moves: 2 } },
};

function setUp(state, config) {
  const [boardState, totals, motion] = [new BoardState(), new Totals(), new Motion()];
  const seen = [];
  const see = (event) => {
    seen.push(event);
    totals.note(event);
  };
  boardState.reset(state, config);
  totals.reset(state);
  /** Runs frames until a sequence and all that it started have ended. Returns the time that the sequence took. */
  async function run(sequence, eachFrame = () => {}, ms = 20) {
    let [elapsed, done] = [0, false];
    sequence.then(() => {
      done = true;
    });
    while (motion.step(ms) || !done) {
      if (!done) elapsed += ms;
      eachFrame();
      await new Promise(setImmediate);
    }
    return elapsed;
  }
  const observer = { mechanics, see, begin() {}, pop() {}, strike: vi.fn(), land() {}, rest() {} };
  return { boardState, totals, seen, run, observer, player: new EventPlayer(boardState, motion, observer) };
}

const restingPieces = (state) =>
  cells(state).flatMap((line, row) =>
    line.flatMap(({ piece }, col) => (piece ? [[piece.id, piece, row, col, 1]] : [])),
  );

const shownPieces = (boardState) =>
  [...boardState.drawnPieces].map(([id, { piece, row, col, size }]) => [id, piece, row, col, size]);

const byId = (drawnPieces) => drawnPieces.toSorted(([a], [b]) => a - b);

const kindOf = (action) => action.use ?? ('tap' in action ? 'tap' : 'move');

/** Plays random actions of each kind in turn, and checks after each that the events alone have rebuilt the game. */
async function playThrough(level, seed, most = Number.POSITIVE_INFINITY) {
  const config = { ...level, boosters };
  const random = new Random(seed);
  let state = unwrap(create(config, seed));
  const { boardState, totals, seen, run, player } = setUp(state, config);
  const covered = new Set();
  for (let played = 0; played < most && legalActions(state).length; played++) {
    const actions = legalActions(state);
    const kind = random.pick([...new Set(actions.map(kindOf))]);
    const action = random.pick(actions.filter((each) => kindOf(each) === kind));
    const step = unwrap(apply(state, action));
    totals.begin(action);
    await run(player.play(step.events, action), undefined, 60);
    state = step.state;
    expect(boardState.cells).toEqual(cells(state));
    expect(byId(shownPieces(boardState))).toEqual(byId(restingPieces(state)));
    expect(boardState.arrivals).toEqual(setUp(state, config).boardState.arrivals);
    expect(seen).toHaveLength(step.events.length);
    expect(new Set(seen.splice(0))).toEqual(new Set(step.events));
    const { score, movesLeft, goals, milestone } = totals;
    expect(state).toMatchObject({
      score: score.value,
      movesLeft: movesLeft.value,
      goals: goals.value,
      milestone: milestone.value,
    });
    for (const each of [kind, ...step.events.map(({ type }) => type)]) covered.add(each);
  }
  return covered;
}

it('ends every kind of action where the rules do, through every type of event', async () => {
  const covered = [];
  for (const config of Object.values(LEVELS))
    for (const seed of [1, 2, 3]) covered.push(...(await playThrough(config, seed)));
  const wanted = `move tap hammer swap shuffle moves boosted swapped matched fired flew damaged unearthed cleared created
    converted fell delivered spread turned shuffled progressed extended moves-added changed moved scored ended taken
    cracked exploded`;
  expect(wanted.split(/\s+/).filter((each) => !covered.includes(each))).toEqual([]);
});

describe.each(['jewel-classic', 'fruity-party', 'diamond-dungeon'])('the levels of %s', (game) => {
  const levels = readLevels(fileURLToPath(new URL(`../../../apps/${game}`, import.meta.url)));

  it.each(levels.filter((_, index) => index > 59 && index % 4 === 0))(
    '$id is rebuilt by its events',
    async ({ config }) => {
      expect(await playThrough(config, 1, 12)).toContain('cleared');
    },
  );
});

/** Plays one action on a board. Returns when each event was seen, and each frame's copy of the piece at `watched`. */
async function watch(config, action, watched = { row: 0, col: 0 }) {
  const state = unwrap(create(config, 1));
  const { boardState, seen, run, player, observer } = setUp(state, config);
  const drawn = boardState.drawnAt(watched);
  const [frames, times] = [[], new Map()];
  await run(player.play(unwrap(apply(state, action)).events, action), () => {
    frames.push({ ...drawn });
    for (const { type, effect } of seen.splice(0))
      times.set(effect ?? type, times.get(effect ?? type) ?? frames.length * 20);
  });
  return { frames, times, observer };
}

const SWAP = { from: { row: 0, col: 2 }, to: { row: 0, col: 3 } };

it('takes the last piece of a belt off its end and brings it back at its start', async () => {
  const board = ['a a b a c', 'b c d e b', 'c d e b c', 'd~r e~r c~r d~d e', 'e b a c~r a~r'];
  const { frames } = await watch({ mechanics: ['conveyor'], board }, SWAP, { row: 4, col: 4 });
  const inSight = frames.filter(({ size }) => size > 0);
  expect(inSight.filter(({ row, col }) => !(row === 4 && col >= 4) && !(row === 3 && col <= 0))).toEqual([]);
  expect(inSight.some(({ col }) => col > 4.1) && inSight.some(({ col }) => col < -0.1)).toBe(true);
  expect(frames.at(-1)).toMatchObject({ row: 3, col: 0, size: 1 });
});

it('breaks a propeller’s target only when it lands', async () => {
  const board = ['a% a b a c', 'b c d e b', 'c d e b c', 'd e c d e', 'e b a c #'];
  const { times } = await watch({ board, goals: [{ type: 'block' }] }, SWAP);
  expect(times.get('landing') - times.get('propeller')).toBeGreaterThanOrEqual(700);
  expect(times.get('damaged')).toBe(times.get('landing'));
});

it('lets the hammer swing before it hits', async () => {
  const at = { row: 2, col: 2 };
  const { times, observer } = await watch({ moves: 5, boosters }, { use: 'hammer', at });
  expect(times.get('cleared') - times.get('boosted')).toBeGreaterThanOrEqual(240);
  expect(observer.strike).toHaveBeenCalledExactlyOnceWith(at);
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
