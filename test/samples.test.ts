// The samples stand for what users have stored. A failure here needs a migration or a new VERSION, never a new sample.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import * as match3 from '@puzzle/match3-core';
import * as merge from '@puzzle/merge-core';
import * as slide from '@puzzle/slide-core';
import { describe, expect, test } from 'vitest';
import { levels as carParks, daily } from '../apps/parking-block/test/tables';
import { levelsOf } from '../e2e/match3-levels';
import { mergeTransfer, openTransfer } from '../packages/three-kit/src/online/transfer';
import { fromFragment } from '../packages/three-kit/src/online/transfer-link';
import { bookmarkIn } from '../packages/three-kit/src/play/saved-games';
import { Session } from '../packages/three-kit/src/play/session';
import { streakOf } from '../packages/three-kit/src/play/streaks';
import { readReplayLink } from '../packages/three-kit/src/replay/replay-link';
import { Identity } from '../packages/three-kit/src/saves/identity';
import { Outbox } from '../packages/three-kit/src/saves/outbox';
import { Progress } from '../packages/three-kit/src/saves/progress';
import { Settings } from '../packages/three-kit/src/saves/settings';
import { FakeStorage } from '../packages/three-kit/test/fake-storage';

const { unwrap } = slide;
const CORES = { match3, merge, slide };

const sample = (path) => readFileSync(`test/samples/${path}`, 'utf8');
const linesOf = (text) => text.trim().split('\n');
const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 12);

describe.each(Object.entries(CORES))('%s', (name, core) => {
  const named = (ending) =>
    readdirSync(`test/samples/${name}`)
      .filter((file) => file.endsWith(ending))
      .map((file) => `${name}/${file.replace(ending, '')}`);
  const summary = (state) => `${state.status}, score ${core.rankOf(state).score}\n${core.formatBoard(state)}\n`;

  test.each(named('.record.json'))('the record %s ends as it did, in the same list', (path) => {
    const record = JSON.parse(sample(`${path}.record.json`));
    const end = `${unwrap(core.configKey(record.config))}\n${summary(unwrap(core.replay(record)))}`;
    expect(end).toBe(sample(`${path}.end.txt`));
  });

  test.each(named('.save.txt'))('the save %s plays on to the end of its record', (path) => {
    const record = JSON.parse(sample(`${path}.record.json`));
    const saved = unwrap(core.deserialize(sample(`${path}.save.txt`)));
    const replayTo = (count) => unwrap(core.replay({ ...record, moves: record.moves.slice(0, count) }));
    const played = record.moves.findIndex((_, count) => core.serialize(replayTo(count)) === core.serialize(saved));
    expect(played).toBeGreaterThan(0);
    const end = record.moves.slice(played).reduce((state, move) => unwrap(core.apply(state, move)).state, saved);
    expect(sample(`${path}.end.txt`)).toContain(summary(end));
  });
});

test('a level pack deals what it did', () => {
  const { levels } = unwrap(match3.parsePack(sample('match3/sampler.pack.json')));
  const dealt = levels.map(({ id, config }) => `${id} ${digest(match3.formatBoard(unwrap(match3.create(config, 1))))}`);
  expect(dealt).toMatchInlineSnapshot(`
    [
      "warm-up d3ab0809edd8",
      "harvest d3ab0809edd8",
      "patio 7387a48c696e",
      "quarry 3cba77580ec1",
      "delivery 466eaee99182",
      "cold-store bc9f4da17b8e",
      "weeds c95ae6eafe87",
      "dig 923b9aa66872",
      "two-rooms 8d7d2738e37d",
      "marathon d3ab0809edd8",
    ]
  `);
});

test.each(readdirSync('test/samples/level-ids'))('no level of %s has lost its id', (file) => {
  const game = file.replace('.txt', '');
  const ids = (game === 'parking-block' ? carParks : levelsOf(game)).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(linesOf(sample(`level-ids/${file}`))));
});

test('the dailies are what they were', () => {
  const games = ['diamond-dungeon', 'fruity-party', 'jewel-classic', 'parking-block'];
  expect(games.map((game) => digest(readFileSync(`apps/${game}/dailies.txt`)))).toMatchInlineSnapshot(`
    [
      "3811a0f929fd",
      "75111b489ea0",
      "bd2a8493aef5",
      "93cab1bff735",
    ]
  `);
  expect(daily('2027-03-01').id).toMatchInlineSnapshot(`"BB.CDDE..C.FE..AAFE..GHHI..G..IJJJ.."`);
});

function deviceFor(game, { rules }, stored = '') {
  const storage = new FakeStorage();
  for (const line of stored ? linesOf(stored) : []) storage.items.set(...line.split('\t'));
  const { vault, errors } = storage.openTab(game);
  return { vault, errors, rules, progress: new Progress(vault) };
}

const bestsOf = ({ progress, rules }) =>
  Object.entries(progress.data.bests).map(([id, { stars, game }]) => {
    expect(rules.rankOf(unwrap(rules.replay(game.record))).score).toBe(game.score);
    return `${id}: ${game.score}, ${stars} stars`;
  });

function resume(device, deal) {
  const { record, aids } = new Session({ ...device, starsFor: () => 0 }, deal).game;
  return [`${record.moves.length} moves`, ...aids].join(', ');
}

describe('a browser’s storage opens whole', () => {
  function open(game, core, deals) {
    const device = deviceFor(game, core, sample(`storage/${game}.tsv`));
    const { vault, progress } = device;
    const bookmark = bookmarkIn(vault);
    const found = {
      bests: bestsOf(device),
      game: resume(device, { ...deals.find(({ id }) => id === bookmark.id), ...bookmark }),
      settings: new Settings(vault, { value: false }).current.value,
      player: new Identity(vault).player,
      outbox: new Outbox(vault).scores.map(({ record }) => core.rankOf(unwrap(core.replay(record))).score),
      progress,
    };
    expect(device.errors).toEqual([]);
    return found;
  }

  test('City Blocks', () => {
    const { progress, ...found } = open('city-blocks', merge, [{ id: 'city', config: {} }]);
    expect(found).toMatchInlineSnapshot(`
      {
        "bests": [
          "city: 2570, 0 stars",
        ],
        "game": "12 moves, undo",
        "outbox": [
          1420,
        ],
        "player": {
          "former": [
            "ffffffffffffffffffffffffffffffff",
          ],
          "name": "Zoë 🚗",
          "secret": "0123456789abcdef0123456789abcdef",
        },
        "settings": {
          "effects": 0.5,
          "music": 0.25,
          "muted": true,
          "quality": "low",
          "reducedMotion": true,
          "switches": {},
          "vibration": false,
        },
      }
    `);
    progress.count('cities');
    expect([progress.data.peaks['cities#9wrg1d'], progress.total('cities')]).toEqual([4, 8]);
    expect(streakOf(progress.data, '2026-12-26')).toBe(2);
  });

  test('Jewel Classic', () => {
    const { bests, game } = open('jewel-classic', match3, levelsOf('jewel-classic'));
    expect([...bests, game]).toMatchInlineSnapshot(`
      [
        "first-light: 3320, 2 stars",
        "3 moves",
      ]
    `);
  });

  test('Parking Block', () => {
    const { bests, game, settings, progress } = open('parking-block', slide, carParks);
    expect([...bests, game]).toEqual([`${carParks[0].id}: 2, 3 stars`, '2 moves, hint']);
    expect([settings.switches, progress.bestScore('daily:2026-12-22')]).toEqual([{ isometric: true }, 10]);
  });
});

test('a progress file opens whole', () => {
  const device = deviceFor('city-blocks', merge);
  const transfer = unwrap(openTransfer(device, sample('moved/city-blocks.json'), 'It'));
  mergeTransfer(device, transfer);
  expect([
    ...bestsOf(device),
    resume(device, { id: 'city', config: {} }),
    transfer.player?.name,
  ]).toMatchInlineSnapshot(`
    [
      "city: 2570, 0 stars",
      "12 moves, undo",
      "Zoë 🚗",
    ]
  `);
});

test('a progress link opens whole', async () => {
  const device = deviceFor('parking-block', slide);
  const text = unwrap(await fromFragment(sample('moved/parking-block.link.txt').trim().split('#progress=')[1], 'It'));
  mergeTransfer(device, unwrap(openTransfer(device, text, 'It')));
  expect([...bestsOf(device), resume(device, carParks[1])]).toEqual([`${carParks[0].id}: 2, 3 stars`, '2 moves, hint']);
});

test('a replay’s link opens its level, and wins it', async () => {
  const { id, version, seed, moves } = unwrap(await readReplayLink(sample('replays/parking-block.link.txt')));
  const { config } = carParks.find((level) => level.id === id);
  expect(unwrap(slide.replay({ rules: 'slide', version, config, seed, moves }))).toMatchObject({
    status: 'won',
    moves: 3,
  });
});
