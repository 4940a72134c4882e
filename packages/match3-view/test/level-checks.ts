import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type OpenConfig, type PackLevel, unwrap } from '@puzzle/match3-core';
import { describe, expect, it } from 'vitest';
import { greedyWins } from '../scripts/greedy-wins';
import { FIRST_LEVELS, readLevels, readPacks } from '../scripts/read-packs';
import { rules } from '../scripts/shipped-rules';
import { deepestStack, traitsOf } from './level-traits';

type Level = PackLevel<OpenConfig>;

const CHAPTERS = 15;
const CHAPTER_LENGTH = 10;
const MOST_LEVELS_BETWEEN_LESSONS = 8;
/** A level that the bot wins one time in five loses this many deals running about once in 650,000. */
const MAX_DEALS = 60;
/** No multiple of seven, so that the sample has every weekday. The long tests play all the dailies. */
const SAMPLE_EVERY = 18;

/** What one game's levels must be. */
interface Expected {
  /** Digests of what was released: the first levels' ids and config keys, and `dailies.txt`. */
  readonly released: { readonly levels: string; readonly dailies: string };
  /** The plug-ins that its levels use, in the order that they are met. */
  readonly mechanics: readonly string[];
  /** What the configs have from the eighth chapter to the end. */
  readonly lateRules?: OpenConfig;
}

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

function canBeWon(config: OpenConfig): boolean {
  for (let seed = 0; seed < MAX_DEALS; seed++) if (greedyWins(config, seed)) return true;
  return false;
}

/** The positions of the levels that have a tip, and a trait that no earlier level has. */
function lessonsIn(levels: readonly Level[]): number[] {
  const seen = new Set<string>();
  return levels.flatMap(({ config, tip }, index) => {
    const before = seen.size;
    for (const trait of traitsOf(config)) seen.add(trait);
    return tip && seen.size > before ? index : [];
  });
}

/** Each line of an app's `dailies.txt`, with the config of its level. */
export function dailiesOf(app: string) {
  const levels = readLevels(app);
  const lines = readFileSync(join(app, 'dailies.txt'), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [id, seed] = line.split(' ');
    return { line, config: levels.find((level) => level.id === id)?.config, seed: Number(seed) };
  });
}

/**
 * Tests what every game asks of the packs in its `levels` folder. From an app's `test` folder, call
 * `describeLevels(new URL('..', import.meta.url), expected)`.
 */
export function describeLevels(folder: URL, { released, mechanics, lateRules = {} }: Expected): void {
  const app = fileURLToPath(folder);
  const packs = readPacks(app);
  const chapters = packs.map(({ parsed }) => (parsed.ok ? parsed.value.levels : []));
  const levels = chapters.flat();

  describe('the packs', () => {
    it.each(packs)('$file parses', ({ parsed }) => {
      expect(parsed.ok ? undefined : parsed.error).toBeUndefined();
    });

    it(`are ${CHAPTERS} chapters of ${CHAPTER_LENGTH} levels, each with its own id`, () => {
      expect(chapters.map(({ length }) => length)).toEqual(Array(CHAPTERS).fill(CHAPTER_LENGTH));
      expect(new Set(levels.map(({ id }) => id)).size).toBe(levels.length);
    });

    it('begin with the released levels, whose keys hold the saves and the ranks', () => {
      const keys = levels.slice(0, FIRST_LEVELS).map(({ id, config }) => `${id} ${unwrap(rules.configKey(config))}`);
      expect(digestOf(keys.join('\n'))).toBe(released.levels);
    });

    it('mark one or two hard levels in each chapter, and never two running', () => {
      for (const chapter of chapters) expect([1, 2]).toContain(chapter.filter(({ hard }) => hard).length);
      expect(levels.filter(({ hard }, index) => hard && levels[index + 1]?.hard).map(({ id }) => id)).toEqual([]);
    });

    it(`go on to teach something new at least every ${MOST_LEVELS_BETWEEN_LESSONS} levels`, () => {
      const stops = [FIRST_LEVELS - 1, ...lessonsIn(levels).filter((index) => index >= FIRST_LEVELS), levels.length];
      const beforeLongGaps = stops.filter((index, at) => stops[at + 1] - index > MOST_LEVELS_BETWEEN_LESSONS);
      expect(beforeLongGaps.map((index) => levels[index].id)).toEqual([]);
    });

    it('use only the plug-ins of the game, and bring each in alone and with a tip', () => {
      expect([...new Set(levels.flatMap(({ config }) => config.mechanics ?? []))]).toEqual(mechanics);
      for (const name of mechanics) {
        const first = levels.find(({ config }) => config.mechanics?.includes(name));
        expect([first.config.mechanics, first.tip]).toEqual([[name], expect.any(String)]);
      }
    });

    it('keep the rules of the eighth chapter to the end', () => {
      for (const { config } of chapters.slice(7).flat()) expect(config).toMatchObject(lateRules);
    });

    it('give the later levels 15 to 40 moves, and at most two mechanics on a cell', () => {
      const isOutside = ({ config }: Level): boolean =>
        !(config.moves >= 15 && config.moves <= 40) || deepestStack(config) > 2;
      expect(levels.slice(FIRST_LEVELS).filter(isOutside)).toEqual([]);
    });
  });

  describe('the dailies', () => {
    it('are those that were released', () => {
      expect(digestOf(readFileSync(join(app, 'dailies.txt'), 'utf8').replaceAll('\r', ''))).toBe(released.dailies);
    });

    it('are over a year of different deals, each of a level that exists', () => {
      const known = dailiesOf(app).filter(({ config }) => config);
      expect(new Set(known.map(({ line }) => line)).size).toBe(53 * 7);
    });

    it('can be won by the greedy bot, in a sample', () => {
      const sample = dailiesOf(app).filter((_, day) => day % SAMPLE_EVERY === 0);
      expect(sample.filter(({ config, seed }) => !greedyWins(config, seed))).toEqual([]);
    });
  });

  describe.each(levels)('level $id', ({ config, stars }) => {
    it('has no problem that checkLevel finds', () => {
      expect(unwrap(rules.checkLevel(config))).toEqual([]);
    });

    it('fits a phone', () => {
      const { rows, cols, goals } = unwrap(rules.create(config));
      expect([7, 8]).toContain(cols);
      expect(rows).toBeLessThanOrEqual(9);
      expect([1, 2, 3]).toContain(goals.length);
    });

    it('leaves boosters and stopping to the view', () => {
      expect([config.boosters, config.stoppable]).toEqual([undefined, undefined]);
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
