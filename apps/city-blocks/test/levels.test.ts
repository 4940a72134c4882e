import { configKey, create, formatBoard, simulate, unwrap } from '@puzzle/merge-core';
import { describe, expect, it } from 'vitest';
import { METROPOLIS } from '../src/metropolis';
import { LEVELS, PACKS } from './campaign';

/** What a level has that a player must be taught. */
function traitsOf({ config }): string[] {
  const state = unwrap(create(config));
  const pieces = JSON.stringify([config.queue, config.odds, config.prices]);
  const board = formatBoard(state);
  const traits = {
    joker: config.jokerPrices.length,
    depot: config.storage,
    rubble: board.includes('R'),
    remover: pieces.includes('remover'),
    wildcard: pieces.includes('wildcard'),
    crumbling: config.mergesClearRubble,
    garden: /c\d/.test(board + pieces),
    wanderer: board.includes('W') || pieces.includes('wanderer'),
    [`groups of ${config.groupSize}`]: config.groupSize,
  };
  return Object.keys(traits).filter((trait) => traits[trait]);
}

describe('the campaign', () => {
  it('is six chapters of ten levels, each with its own id, name and land', () => {
    expect(PACKS.map(({ levels }) => levels.length)).toEqual([10, 10, 10, 10, 10, 10]);
    const landOf = ({ config }) => formatBoard(unwrap(create(config))).replace(/c?\d|[RW]/g, '.');
    for (const keyOf of [({ id }) => id, ({ name }) => name, landOf]) expect(new Set(LEVELS.map(keyOf)).size).toBe(60);
  });

  it('shares no id or ranking with an endless mode', () => {
    const keys = [{}, METROPOLIS, ...LEVELS.map(({ config }) => config)].map((config) => unwrap(configKey(config)));
    expect(new Set(keys).size).toBe(62);
    expect(LEVELS.filter(({ id }) => ['city', 'metropolis'].includes(id))).toEqual([]);
  });

  it('brings in each new thing alone, and with a tip', () => {
    const known = new Set<string>();
    const lessons = LEVELS.flatMap((level, index) => {
      const fresh = traitsOf(level).filter((trait) => !known.has(trait));
      for (const trait of fresh) known.add(trait);
      return fresh.length ? `${index + 1} ${fresh}${level.tip ? '' : ' with no tip'}` : [];
    });
    expect(lessons).toEqual([
      '6 joker',
      '11 depot',
      '14 rubble',
      '15 remover',
      '17 wildcard',
      '26 crumbling',
      '31 garden',
      '33 wanderer',
      '46 groups of 2',
      '56 groups of 4',
    ]);
  });
});

describe.each(LEVELS)('$id', ({ config, stars }) => {
  it('fits a phone, and asks more for each star', () => {
    const { rows, cols, goals } = unwrap(create(config));
    expect(Math.max(rows, cols)).toBeLessThanOrEqual(7);
    expect(goals.length).toBeLessThanOrEqual(3);
    expect(stars[0]).toBeLessThan(config.moves);
    expect(stars[1]).toBeLessThan(stars[0]);
  });

  it('can be won by the greedy bot', () => {
    const wins = (seed) => unwrap(simulate(config, { bot: 'greedy', runs: 1, seed })).winRate.rate === 1;
    expect([1, 2, 3, 4, 5, 6, 7, 8].some(wins)).toBe(true);
  });
});
