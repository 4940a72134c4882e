// What each game ranks, read from the files that the game itself is built from.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@puzzle/engine';
import type { AllowedDailies, AllowedList, AllowListFile } from '../../packages/leaderboard/src/allow-list/file';
import { rules as match3 } from '../../packages/match3-view/scripts/shipped-rules';
import { rules as merge } from '../../packages/merge-view/scripts/shipped-rules';
import { daysBefore, entryOn } from '../../packages/three-kit/src/play/daily';
import { inPackOrder } from '../../packages/three-kit/src/play/pack-order';
import { CLASSIC_CITY, MODES, type Named } from './modes';

const FIRST_DAILY = '2026-12-21';

interface Level extends Named {
  readonly id: string;
}

interface Genre {
  readonly rules: string;
  /** The levels that are ranked. */
  levels(app: string): Level[];
  days(app: string, levels: readonly Level[]): AllowedDailies['days'];
}

function levelsIn(app: string, parsePack: (text: string) => Result<{ levels: readonly Level[] }>): Level[] {
  const files = inPackOrder(readdirSync(join(app, 'levels'))).filter((file) => file.endsWith('.json'));
  return files.flatMap((name) => {
    const file = join(app, 'levels', name);
    const pack = parsePack(readFileSync(file, 'utf8'));
    if (!pack.ok) throw new Error(`${file}: ${pack.error.message}`);
    return pack.value.levels;
  });
}

/** The words of each day's line, for one whole cycle of a game's table. */
function dailyEntries(app: string): string[][] {
  const table = readFileSync(join(app, 'dailies.txt'), 'utf8');
  return table
    .trim()
    .split('\n')
    .map((_, day) => entryOn(table, daysBefore(FIRST_DAILY, -day)));
}

/** By the view that a game depends on. */
const GENRES: Readonly<Record<string, Genre>> = {
  '@puzzle/match3-view': {
    rules: 'match3',
    levels: (app) => levelsIn(app, match3.parsePack),
    days: (app, levels) =>
      dailyEntries(app).map(([id, seed]) => {
        const level = levels.find((each) => each.id === id);
        if (!level) throw new Error(`${join(app, 'dailies.txt')}: there is no level "${id}"`);
        return { config: level.config, seed: Number(seed) };
      }),
  },
  '@puzzle/merge-view': {
    rules: 'merge',
    levels: (app) => levelsIn(app, merge.parsePack),
    days: () => [{ config: CLASSIC_CITY, seed: 'date' }],
  },
  '@puzzle/slide-view': {
    rules: 'slide',
    levels: () => [],
    days: (app) => dailyEntries(app).map(([, board]) => ({ config: { board }, seed: 0 })),
  },
};

/** The allow-list of every game in the folder `apps`. */
export async function allowListOf(apps: string): Promise<AllowListFile> {
  const lists: AllowedList[] = [];
  const dailies: AllowedDailies[] = [];
  for (const folder of readdirSync(apps).sort()) {
    const app = join(apps, folder);
    if (!existsSync(join(app, 'package.json'))) continue;
    const { displayName, dependencies } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
    const view = Object.keys(GENRES).find((name) => name in dependencies);
    if (!view) throw new Error(`${app} has no view whose rankings are known: add it to GENRES in ranked-games.ts`);
    const { rules, levels: levelsOf, days } = GENRES[view];
    const levels = levelsOf(app);
    const numbered = levels.map(({ name, config }, index) => ({ name: `Level ${index + 1}, ${name}`, config }));
    for (const { name, config } of [...((await MODES[folder]?.(app)) ?? []), ...numbered]) {
      lists.push({ name: `${displayName}: ${name}`, rules, config });
    }
    dailies.push({ name: `${displayName}: Daily`, rules, from: FIRST_DAILY, days: days(app, levels) });
  }
  return { format: 1, lists, dailies };
}
