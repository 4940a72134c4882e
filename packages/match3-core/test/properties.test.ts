import assert from 'node:assert/strict';
import { Random } from '@puzzle/engine';
import { expect, it } from 'vitest';
import { apply, cells, create, createRules, deserialize, legalMoves, replay, serialize, unwrap } from '../src/index';
import { grid, named, neighbourSwaps, SPECIALS } from './boards';
import { MAZE } from './maze';
import { hasMatch, isLegal, isLoose } from './plain-rules';
import { randomConfig } from './random-config';
import { playEvent } from './rebuild';

const LEVELS = 80;
const TURNS = 8;
const STEPS = { down: [1, 0], up: [-1, 0], left: [0, -1], right: [0, 1] };

/** The cells to which a piece may step from a place. */
function stepsFrom({ board, gravity, outlets }, { row, col }) {
  const [down, across] = STEPS[gravity];
  const takes = (place) => {
    const cell = board[place.row]?.[place.col];
    return cell && !cell.hole && !cell.spawn && !outlets.includes(named(place));
  };
  let ahead = { row: row + down, col: col + across };
  const slides = [-1, 1].map((side) => ({ row: ahead.row + side * across, col: ahead.col + side * down }));
  while (board[ahead.row]?.[ahead.col]?.hole) ahead = { row: ahead.row + down, col: ahead.col + across };
  const { teleportTo } = board[row][col];
  const straight = teleportTo ? [{ ...teleportTo, teleported: true }] : [ahead].filter(takes);
  return { straight, slides: slides.filter(takes) };
}

function checkFalls(scene, falls, seenIds) {
  const { board } = scene;
  assert.equal(new Set(falls.map(({ id }) => id)).size, falls.length);
  for (const { id, path, spawned } of falls) {
    assert.ok(spawned ? board[path[0].row][path[0].col].spawn && !seenIds.has(id) : path.length > 1);
    assert.ok(!path[0].teleported);
    seenIds.add(id);
    for (const [index, place] of path.slice(1).entries()) {
      const { straight, slides } = stepsFrom(scene, path[index]);
      const { block, growth, chained } = board[place.row][place.col];
      const allowed = [...straight, ...slides].some(
        (to) => named(to) === named(place) && to.teleported === place.teleported,
      );
      assert.ok(
        allowed && !block && !growth && !chained,
        `no step leads from ${named(path[index])} to ${named(place)}`,
      );
    }
  }
}

function checkLanded(scene) {
  const { board, outlets } = scene;
  const isEmpty = ({ piece, block, growth }) => !piece && !block && !growth;
  for (const [row, line] of board.entries()) {
    for (const [col, cell] of line.entries()) {
      assert.ok(!(cell.spawn && isEmpty(cell)), 'a spawn cell is empty');
      if (!isLoose(cell)) continue;
      const { straight, slides } = stepsFrom(scene, { row, col });
      // A slide that would close a loop through teleporters is not taken.
      const ways = outlets.length ? straight : [...straight, ...slides];
      assert.ok(!ways.some((to) => isEmpty(board[to.row][to.col])), `${row},${col} could still fall`);
    }
  }
}

function checkMove(before, move, seenIds, seenEvents) {
  const { state, events } = unwrap(apply(before, move));
  const board = cells(before);
  const outlets = board.flat().flatMap(({ teleportTo }) => (teleportTo ? named(teleportTo) : []));
  const scene = { board, outlets, gravity: before.gravity };
  let { score } = before;
  assert.ok(events.find(({ type }) => type === 'cleared').cells.length > 0, 'a legal swap cleared nothing');
  for (const event of events) {
    if (event.type === 'fell') checkFalls(scene, event.falls, seenIds);
    if (event.type === 'created') assert.ok(seenIds.size < seenIds.add(event.piece.id).size);
    playEvent(board, event);
    if (event.type === 'fell') checkLanded(scene);
    scene.gravity = event.gravity ?? scene.gravity;
    score += event.points ?? 0;
    seenEvents.add(event.type);
  }
  assert.deepEqual(board, cells(state));
  assert.equal(score, state.score);
  assert.ok(!hasMatch(board), 'a match stands at rest');
  checkLanded(scene);
  return state;
}

it('keeps every promise on random levels', () => {
  const seenEvents = new Set();
  for (let seed = 0; seed < LEVELS; seed++) {
    const random = new Random(seed);
    const config = randomConfig(random);
    const created = create(config, seed);
    if (!created.ok) {
      expect(created.error.code).toBe('teleporter-loop');
      continue;
    }
    let state = created.value;
    const seenIds = new Set(cells(state).flatMap((line) => line.map(({ piece }) => piece?.id)));
    const moves = [];
    try {
      while (state.status === 'playing' && moves.length < TURNS) {
        const board = cells(state);
        const legal = legalMoves(state);
        const swaps = neighbourSwaps(state);
        assert.deepEqual(
          legal,
          swaps.filter((move) => isLegal(board, move)),
        );
        assert.deepEqual(
          legal,
          swaps.filter((move) => apply(state, move).ok),
        );
        const { from, to } = random.pick(legal);
        moves.push(random.below(2) ? { from, to } : { from: to, to: from });
        // Every other move is played from a save, which a replay must not be able to tell.
        if (moves.length % 2) state = unwrap(deserialize(serialize(state)));
        state = checkMove(state, moves.at(-1), seenIds, seenEvents);
      }
    } catch (cause) {
      throw new Error(`seed ${seed}, move ${moves.length} of ${JSON.stringify(config)}`, { cause });
    }
    expect(serialize(unwrap(replay({ rules: 'match3', version: 1, config, seed, moves })))).toBe(serialize(state));
  }
  expect(seenEvents.size).toBe(16);
});

it('lists the moves of the largest board, out to its edges', () => {
  const state = unwrap(create({ board: grid(16, 16, (row, col) => (row % 15 && col % 15 ? '.' : '.@')), colors: 8 }));
  const board = cells(state);
  expect(legalMoves(state)).toEqual(neighbourSwaps(state).filter((move) => isLegal(board, move)));
});

function wavesOfOneMove(config) {
  const before = unwrap(create({ colors: 3, ...config }));
  const { state, events } = unwrap(apply(before, legalMoves(before).at(-1)));
  expect(hasMatch(cells(state))).toBe(false);
  return events.filter(({ type }) => type === 'cleared').length;
}

it('shortens a cascade of three colours on the largest board', () => {
  for (const specials of [{}, SPECIALS]) expect(wavesOfOneMove({ rows: 16, cols: 16, specials })).toBeLessThan(100);
});

it('ends a cascade that teleporters would feed for ever', () => {
  const waves = wavesOfOneMove(MAZE);
  expect(waves).toBeGreaterThan(200);
  expect(waves).toBeLessThan(330);
});

it('tells the late falls of a long cascade as it does the early ones', () => {
  const board = '. . . . . . ./. . . . . . ./. . #3 . #3 . ./. . . . . . ./. . . . . . ./. . . . . . ./. . . . . . .';
  const { events: counts } = unwrap(createRules().checkContract({ colors: 3, board }, { games: 3, actions: 15 }));
  expect(counts.fell).toBeGreaterThan(150);
  const state = unwrap(create(MAZE));
  const { events } = unwrap(apply(state, legalMoves(state)[0]));
  const last = events.findLast(({ type }) => type === 'fell');
  expect(last.falls).toBe(last.falls);
  expect({ ...last }.falls.at(-1)).toMatchObject({ spawned: { type: 'clearer' } });
});
