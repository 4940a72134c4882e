// What a test needs to play any of the five games through its saves and its mirror.

import { readFileSync } from 'node:fs';
import * as merge from '@puzzle/merge-core';
import * as slide from '@puzzle/slide-core';
import { LEVELS as CITY_LEVELS } from '../apps/city-blocks/test/campaign';
import { FIXTURES, levelsOf, MATCH3_GAMES, match3, pathOf } from './match3-levels';
import type { Cell, Player } from './player';

const { unwrap } = slide;

const match3Game = (game) => ({
  core: match3,
  menu: 'Menu',
  ids: levelsOf(game).map(({ id }) => id),
  goodMove: match3.hint,
  pathOf: (_state, move): Cell[] => pathOf(move),
  signOf: ({ piece, hole, growth, block, mechanics = {} }) =>
    piece?.color ?? (piece || hole || growth || block || FIXTURES.some((name) => name in mechanics) ? 'x' : '.'),
});

export const GAMES = {
  'city-blocks': {
    core: merge,
    menu: 'Menu',
    ids: ['city', 'metropolis', ...CITY_LEVELS.map(({ id }) => id)],
    /** The one that merges least, which ends a city soon. */
    goodMove: (state) =>
      merge
        .legalMoves(state)
        .filter(({ type }) => type === 'place')
        .toSorted(
          (a, b) => unwrap(merge.preview(state, a)).merges.length - unwrap(merge.preview(state, b)).merges.length,
        )[0],
    /** The placement that fills the board takes two presses. */
    pathOf: (state, move): Cell[] =>
      Array(unwrap(merge.preview(state, move)).ends && state.movesLeft !== 1 ? 2 : 1).fill([move.row, move.col]),
    signOf: ({ type, tier, chain }) => (type === 'empty' ? '.' : chain ? 'x' : (tier ?? 'x')),
  },
  'parking-block': {
    core: slide,
    menu: 'Home',
    ids: readFileSync('apps/parking-block/levels.txt', 'utf8').match(/\S{36}/g),
    goodMove: (state) => unwrap(slide.solve(state))[0],
    pathOf(state, { piece, by }): Cell[] {
      const { row, col, axis, length } = slide.vehicles(state).find(({ id }) => id === piece);
      // From the leading end, so that the far cell is one that a second tap can choose.
      const along = (offset): Cell => (axis === 'horizontal' ? [row, col + offset] : [row + offset, col]);
      const front = by > 0 ? length - 1 : 0;
      return [along(front), along(front + by)];
    },
    signOf: ({ type, id }) => id ?? (type === 'wall' ? 'x' : '.'),
  },
  ...Object.fromEntries(MATCH3_GAMES.map((game) => [game, match3Game(game)])),
};

/** A string a row, as `player.board()` gives it. */
export const rowsOf = (game, state) => GAMES[game].core.cells(state).map((row) => row.map(GAMES[game].signOf).join(''));

/** The saved record of the game in progress. It runs in the page. */
export function readRecord(game) {
  const read = (name) => JSON.parse(localStorage.getItem(`puzzle:${game}:${name}`))?.data;
  const { id, seed } = read('bookmark') ?? {};
  return read(`game:${id}${seed === undefined ? '' : `@${seed}`}`)?.record;
}

/** The state that it replays to. */
export async function savedState({ page, game }: Player) {
  const record = await page.evaluate(readRecord, game);
  return record && unwrap(GAMES[game].core.replay(record));
}

/** Makes a move on a plain board, by touch and from the mirror alone, and returns whether the board changed. */
export async function playAMove(player: Player) {
  const { core, goodMove, pathOf } = GAMES[player.game];
  const before = await player.board();
  const board = before.map((row) => (core === slide ? row : [...row].join(' '))).join('\n');
  const state = unwrap(core.create({ board }));
  await player.drag(...pathOf(state, goodMove(state)));
  return String(await player.board()) !== String(before);
}

/** Drags the first `most` of the fewest slides that win the Parking Block board on show. */
export async function slideToWin(player: Player, most = Infinity) {
  const now = async () => unwrap(slide.create({ board: (await player.board()).join('') }));
  for (const move of unwrap(slide.solve(await now())).slice(0, most))
    await player.drag(...GAMES['parking-block'].pathOf(await now(), move));
}
