import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type OpenConfig as Config, unwrap } from '@puzzle/match3-core';
import { describe, expect, it } from 'vitest';
import { greedyWins } from '../scripts/greedy-wins';
import { readPacks } from '../scripts/read-packs';
import { rules } from '../scripts/shipped-rules';

const MIN_LEVELS = 60;
const MIN_LAYOUTS = 45;
/** A level that the bot wins one time in five loses this many deals running about once in 650,000. */
const MAX_DEALS = 60;
/** No multiple of seven, so that the sample has every weekday. The long tests play all the dailies. */
const SAMPLE_EVERY = 18;

/** The cells as written. A level with no board is a plain one of its size. */
function gridOf(config: Config): string[][] {
  const { rows, cols } = unwrap(rules.create(config));
  const { board = Array<string>(rows).fill('. '.repeat(cols)) } = config;
  const lines = typeof board === 'string' ? board.trim().split('\n') : board;
  return lines.map((line) => line.trim().split(/\s+/));
}

/** The same for a board and its mirror images, whatever the colours of its gems and the labels of its marks. */
function layoutKey(config: Config): string {
  const grid = gridOf(config).map((row) => row.map((cell) => cell.replace(/^[a-h]/, '.').replace(/([$<>])\d+/g, '$1')));
  const mirrored = grid.map((row) => row.toReversed());
  return [grid, mirrored, grid.toReversed(), mirrored.toReversed()].map((image) => image.join('/')).sort()[0];
}

function canBeWon(config: Config): boolean {
  for (let seed = 0; seed < MAX_DEALS; seed++) {
    if (unwrap(rules.simulate(config, { bot: 'greedy', deals: 1, seed })).wins) return true;
  }
  return false;
}

const repeated = (values: readonly string[]): string[] => values.filter((value, at) => values.indexOf(value) !== at);

/** Each line of an app's `dailies.txt`, with the config of its level. */
export function dailiesOf(app: string) {
  const levels = readPacks(app).flatMap(({ parsed }) => unwrap(parsed).levels);
  const lines = readFileSync(join(app, 'dailies.txt'), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [id, seed] = line.split(' ');
    return { line, config: levels.find((level) => level.id === id)?.config, seed: Number(seed) };
  });
}

/**
 * Tests what every game asks of the packs in its `levels` folder. From an app's `test` folder, call
 * `describeLevels(new URL('..', import.meta.url))`.
 */
export function describeLevels(app: URL): void {
  const packs = readPacks(fileURLToPath(app));
  const levels = packs.flatMap(({ parsed }) => (parsed.ok ? parsed.value.levels : []));

  describe('the packs', () => {
    it.each(packs)('$file parses', ({ parsed }) => {
      expect(parsed.ok ? undefined : parsed.error).toBeUndefined();
    });

    it(`hold at least ${MIN_LEVELS} levels, each with its own id and name`, () => {
      expect(levels.length).toBeGreaterThanOrEqual(MIN_LEVELS);
      expect(repeated(levels.map(({ id }) => id))).toEqual([]);
      expect(repeated(levels.map(({ name }) => name))).toEqual([]);
    });

    it(`hold at least ${MIN_LAYOUTS} layouts that differ by more than a mirroring`, () => {
      expect(new Set(levels.map(({ config }) => layoutKey(config))).size).toBeGreaterThanOrEqual(MIN_LAYOUTS);
    });
  });

  describe('the dailies', () => {
    it('are over a year of different deals, each of a level that exists', () => {
      const known = dailiesOf(fileURLToPath(app)).filter(({ config }) => config);
      expect(new Set(known.map(({ line }) => line)).size).toBe(53 * 7);
    });

    it('can be won by the greedy bot, in a sample', () => {
      const sample = dailiesOf(fileURLToPath(app)).filter((_, day) => day % SAMPLE_EVERY === 0);
      expect(sample.filter(({ config, seed }) => !greedyWins(config, seed))).toEqual([]);
    });
  });

  describe.each(levels)('level $id', ({ config, stars }) => {
    it('has no problem that checkLevel finds', () => {
      expect(unwrap(rules.checkLevel(config))).toEqual([]);
    });

    it('fits a phone', () => {
      const { rows, cols } = unwrap(rules.create(config));
      expect([7, 8]).toContain(cols);
      expect(rows).toBeLessThanOrEqual(9);
    });

    it('asks more for each star', () => {
      const [two, three] = stars ?? [0, 0];
      const goal = config.goals?.find((goal) => goal.type === 'score');
      expect(two).toBeGreaterThan(goal?.count ?? 0);
      expect(three).toBeGreaterThan(two);
    });

    it('can be won by the greedy bot', () => {
      expect(canBeWon(config)).toBe(true);
    });
  });
}
