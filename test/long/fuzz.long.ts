// Every parser takes damaged copies of good input. It must answer, not throw, and what it accepts must be usable.
import { readdirSync, readFileSync } from 'node:fs';
import * as merge from '@puzzle/merge-core';
import * as slide from '@puzzle/slide-core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { rules as match3 } from '../../packages/match3-view/scripts/shipped-rules';
import { mergeTransfer, openTransfer, packTransfer } from '../../packages/three-kit/src/online/transfer';
import { fromFragment, toFragment } from '../../packages/three-kit/src/online/transfer-link';
import { packText } from '../../packages/three-kit/src/page/packed-text';
import { Screens } from '../../packages/three-kit/src/page/screens';
import { firstDeal } from '../../packages/three-kit/src/play/first-deal';
import { Session } from '../../packages/three-kit/src/play/session';
import { streakOf } from '../../packages/three-kit/src/play/streaks';
import { Replays } from '../../packages/three-kit/src/replay/replays';
import { Identity } from '../../packages/three-kit/src/saves/identity';
import { Outbox } from '../../packages/three-kit/src/saves/outbox';
import { Progress } from '../../packages/three-kit/src/saves/progress';
import { FakeStorage } from '../../packages/three-kit/test/fake-storage';
import { damaged } from './damage';

const { unwrap } = merge;
const RUNS = { seed: 1, numRuns: 5000 };

const packs = readdirSync('apps/diamond-dungeon/levels').map((file) =>
  readFileSync(`apps/diamond-dungeon/levels/${file}`, 'utf8'),
);
const CONFIGS = {
  match3: [match3, packs.map((pack) => unwrap(match3.parsePack(pack)).levels.at(-1).config)],
  merge: [merge, [{}, { board: '1 . 2\n. 8 .\n3 . .', queue: [2, 2], groupSize: 2 }]],
  slide: [slide, [{ board: 'IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM' }, { board: '..B. AAB. .... ....' }]],
};

function expectRefusal({ error }) {
  expect(error).toEqual({ code: expect.stringMatching(/^[a-z-]+$/), message: expect.stringMatching(/\w/) });
}

function playOn(core, start, count) {
  const moves = [];
  let state = start;
  while (moves.length < count && core.legalMoves(state).length) {
    moves.push(core.legalMoves(state)[0]);
    state = unwrap(core.apply(state, moves.at(-1))).state;
  }
  return { state, moves };
}

function expectPlayableOrRefused(core, result) {
  if (!result.ok) return expectRefusal(result);
  const { state } = playOn(core, result.value, 2);
  expect(core.cells(unwrap(core.deserialize(core.serialize(state))))).toEqual(core.cells(state));
}

describe.each(Object.entries(CONFIGS))('%s', (_name, [core, configs]) => {
  const games = configs.map((config) => ({ config, ...playOn(core, unwrap(core.create(config, 1)), 3) }));
  const fuzz = (texts, read) =>
    fc.assert(
      fc.property(damaged(texts), (text) => expectPlayableOrRefused(core, read(text))),
      RUNS,
    );

  it('boards', () =>
    fuzz(
      games.map(({ state }) => core.formatBoard(state)),
      (board) => core.create({ board }),
    ));

  it('saves', () =>
    fuzz(
      games.map(({ state }) => core.serialize(state)),
      core.deserialize,
    ));

  it('records', () => {
    const records = games.map(({ config, moves }) =>
      JSON.stringify({ rules: core.RULES, version: 1, config, seed: 1, moves }),
    );
    fuzz(records, (text) => {
      try {
        JSON.parse(text);
      } catch {
        fc.pre(false);
      }
      return core.replay(JSON.parse(text));
    });
  });
});

it('level packs', () => {
  const property = fc.property(damaged(packs), (text) => {
    const pack = match3.parsePack(text);
    if (!pack.ok) return expectRefusal(pack);
    for (const { config } of pack.value.levels) expect(match3.configKey(config).ok).toBe(true);
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});

describe('a page’s data', () => {
  // Deals and device ids, which would differ from run to run.
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(7));
  const city = { id: 'city', config: { size: 2 } };
  const catalogue = { modes: [city], daily: () => ({ ...city, seed: 1 }) };

  function openPage(storage, query = '') {
    const { vault } = storage.openTab();
    const progress = new Progress(vault);
    const { deal } = firstDeal(catalogue, { vault, query: new URLSearchParams(query) }, 1);
    const session = new Session({ rules: merge.rules, vault, progress, starsFor: () => 0 }, deal);
    const play = (count) => {
      for (const move of playOn(merge, session.game.state, count).moves) unwrap(session.play(move));
    };
    return {
      vault,
      progress,
      session,
      play,
      rules: merge.rules,
      identity: new Identity(vault),
      outbox: new Outbox(vault),
    };
  }

  const good = new FakeStorage();
  openPage(good, 'daily=2026-12-21').play(500);
  const page = openPage(good);
  page.play(500);
  page.outbox.add({ deal: 'city', merit: 1, record: page.session.game.record });
  page.identity.keep({ secret: 'a'.repeat(32), name: 'Ada', former: [] });
  page.session.restart();
  page.play(1);
  const file = packTransfer(page, page.identity.player);

  it.each([...good.items])('%s in storage', (key, text) => {
    const property = fc.property(damaged([text]), (bad) => {
      const storage = new FakeStorage();
      for (const [name, value] of [...good.items, [key, bad]]) storage.items.set(name, value);
      const { play, session, outbox, progress } = openPage(storage);
      play(500);
      outbox.add({ deal: 'city', merit: 1, record: session.game.record });
      expect([session.game.state.status, streakOf(progress.data, '2030-01-01')]).toEqual(['lost', 0]);
    });
    fc.assert(property, { ...RUNS, numRuns: 1000 });
  });

  it('addresses', () => {
    const queries = ['mode=city&seed=5&v=1&beat=100', 'daily=2026-12-21&v=1'];
    fc.assert(
      fc.property(
        damaged(queries),
        (query) => openPage(new FakeStorage(), query).session.game.state.status === 'playing',
      ),
      RUNS,
    );
  });

  it('progress files', () => {
    const property = fc.property(damaged([file]), (text) => {
      const storage = new FakeStorage();
      const device = openPage(storage);
      const transfer = openTransfer(device, text, 'It');
      if (!transfer.ok) return expectRefusal(transfer);
      mergeTransfer(device, transfer.value);
      openPage(storage).play(1);
      expect([...storage.items.keys()].filter((key) => key.includes(':aside:'))).toEqual([]);
    });
    fc.assert(property, RUNS);
  });

  it('replay links', async () => {
    const { session, vault, progress } = openPage(good);
    const { seed, moves } = session.game.record;
    const kit = { vault, progress, screens: new Screens(), lifetime: new AbortController().signal };
    const replays = new Replays({ kit, options: { session, catalogue } });
    const json = JSON.stringify({ game: vault.game, id: 'city', version: 1, seed, moves });
    expect(unwrap(await replays.fromLink(`1.${await packText(json)}`)).record).toEqual(session.game.record);
    const property = fc.asyncProperty(damaged([json]), async (text) => {
      const found = await replays.fromLink(`1.${await packText(text)}`);
      if (found.ok) expect(merge.replay(found.value.record).ok).toBe(true);
      else expectRefusal(found);
    });
    await fc.assert(property, { ...RUNS, numRuns: 1000 });
  });

  it('progress links', async () => {
    const property = fc.asyncProperty(damaged([await toFragment(file)]), async (fragment) => {
      const text = await fromFragment(fragment, 'It');
      if (text.ok) expect(text.value).toBe(file);
      else expectRefusal(text);
    });
    await fc.assert(property, { ...RUNS, numRuns: 1000 });
  });
});
