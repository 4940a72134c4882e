import { readFileSync } from 'node:fs';
import { unwrap } from '@puzzle/engine';
import { rules as match3 } from '@puzzle/match3-core/with-mechanics';
import * as merge from '@puzzle/merge-core';
import * as slide from '@puzzle/slide-core';
import { expect, test } from 'vitest';
import { METROPOLIS } from '../apps/city-blocks/src/metropolis';
import { scoreAttack } from '../apps/fruity-party/src/score-attack';
import { readPacks } from '../packages/match3-view/scripts/read-packs';
import { contentOf } from '../packages/match3-view/src/play/levels';
import { OWN_CITY } from '../packages/merge-view/src/play/levels';
import { dailyOn } from '../packages/slide-view/src/play/levels';
import { daysBefore } from '../packages/three-kit/src/play/daily';
import { allowListOf } from '../scripts/allow-list/ranked-games';

const { lists, dailies } = await allowListOf('apps');

const keysOf = (core, deals) => deals.map(({ config, seed }) => [unwrap(core.configKey(config)), seed]);
const listsOf = (title: string) => lists.filter(({ name }) => name.startsWith(`${title}: `));

/** The first days of the list's cycle, its last, and the first of the next cycle. */
async function expectDailies(title: string, core, dailyOf) {
  const { from, days, rules } = dailies.find(({ name }) => name === `${title}: Daily`);
  const offsets = [0, 1, 6, days.length - 1, days.length];
  const played = await Promise.all(offsets.map((offset) => dailyOf(daysBefore(from, -offset))));
  const allowed = offsets.map((offset) => days[offset % days.length]);
  expect([rules, keysOf(core, allowed)]).toEqual([core.RULES, keysOf(core, played)]);
}

test.for([
  ['diamond-dungeon', 'Diamond Dungeon'],
  ['fruity-party', 'Fruity Party', scoreAttack],
  ['jewel-classic', 'Jewel Classic'],
])('it has the modes, levels and dailies that %s deals', async ([app, title, endless]) => {
  const packs = readPacks(`apps/${app}`).map(({ file, parsed }) => [file, unwrap(parsed)]);
  const { modes, levels, daily } = contentOf({
    endless,
    packs: {
      outlines: Object.fromEntries(packs.map(([file, pack]) => [file, pack.levels.map(({ id }) => id)])),
      texts: Object.fromEntries(packs.map(([file, pack]) => [file, async () => JSON.stringify(pack)])),
    },
    dailies: async () => ({ default: readFileSync(`apps/${app}/dailies.txt`, 'utf8') }),
  });
  const dealt = [...modes, ...(await Promise.all(levels.ids.map((_, index) => levels.load(index))))];
  expect(keysOf(match3, listsOf(title))).toEqual(keysOf(match3, dealt));
  await expectDailies(title, match3, daily);
});

test('it has the dailies of Parking Block, and none of its levels', async () => {
  const table = readFileSync('apps/parking-block/dailies.txt', 'utf8');
  await expectDailies('Parking Block', slide, (date) => dailyOn(table, date));
  expect(listsOf('Parking Block')).toEqual([]);
});

test('it has both modes of City Blocks, its 60 levels and its dailies', () => {
  const [classic, metropolis, ...levels] = listsOf('City Blocks');
  expect([classic.config, metropolis.config]).toEqual([OWN_CITY.config, METROPOLIS]);
  expect(new Set(keysOf(merge, levels).map(([key]) => key)).size).toBe(60);
  expect(levels[0].name).toMatch(/^City Blocks: Level 1, \w/);
  expect(dailies.find(({ rules }) => rules === 'merge').days).toEqual([{ config: OWN_CITY.config, seed: 'date' }]);
});
