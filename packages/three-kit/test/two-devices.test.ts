import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Community } from '../src/community';
import { nameInOtherGames } from '../src/online/account';
import { OnlineActions } from '../src/online/online-actions';
import { openTransfer } from '../src/online/transfer';
import { Notices } from '../src/page/notices';
import { today } from '../src/play/daily';
import { dailyIn } from '../src/play/first-deal';
import { unwrap } from '../src/rules';
import { FakeRankings } from './fake-rankings';
import { FakeStorage } from './fake-storage';
import { levels, loadPage } from './toy-page';

let server: FakeRankings;

beforeEach(() => {
  vi.useFakeTimers({ now: new Date('2027-03-01T12:00Z') });
  server = new FakeRankings();
  vi.stubGlobal('fetch', server.fetch);
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('requestAnimationFrame', () => undefined);
  vi.stubGlobal('location', { hash: '' });
  vi.spyOn(Community.prototype, 'load').mockResolvedValue();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const settled = () => vi.advanceTimersByTimeAsync(0);

/** A page of the toy game, in which the first level and the dailies are ranked, and a hint bars a game. */
function device(storage = new FakeStorage()) {
  const page = loadPage(storage.openTab());
  const { session, catalogue } = page;
  const kit = { ...page, notices: new Notices(), lifetime: new AbortController().signal };
  const rankings = [{ ...levels[0], name: 'First' }];
  const community = new Community(kit, { session, catalogue, rankings, server: '/', unit: 'moves', barredAid: 'hint' });
  const online = new OnlineActions(community);
  return {
    ...kit,
    storage,
    online,
    name: () => community.identity.player?.name,
    async finish(moves = [3, 3, 3], { deal = dailyIn(catalogue, today()), aid = '' } = {}) {
      session.open(deal);
      if (aid) session.markAid(aid);
      page.play(...moves);
      await settled();
    },
    async pickName(name: string) {
      const picked = await online.pickName(name);
      await settled();
      return picked;
    },
    async receive(text: string) {
      const transfer = unwrap(openTransfer(online.device, text, 'It'));
      online.receive(transfer, transfer.player);
      await settled();
    },
  };
}

/** Two devices of a player called Ada. */
async function pair() {
  const [a, b] = [device(), device()];
  await a.pickName('Ada');
  await b.receive(a.online.progressText(true));
  return [a, b];
}

describe('a finished game is ranked', () => {
  test('on the device that it moves to, once a name is chosen there', async () => {
    const [a, b] = [device(), device()];
    await a.finish();
    await b.receive(a.online.progressText(true));
    expect(server.requests).toEqual([]);
    await b.pickName('Ada');
    expect(server.entries).toEqual(['Ada 3']);
  });

  test('though an earlier release finished it, and kept it only in the outbox', async () => {
    const old = device();
    await old.finish();
    old.vault.write('progress', { ...old.progress.data, dailyGames: undefined });
    const b = device();
    await b.receive(device(old.storage).online.progressText(true));
    await b.pickName('Ada');
    expect(server.entries).toEqual(['Ada 3']);
  });

  const [clean, hinted] = [{ moves: [1, 2, 3, 3] }, { moves: [3, 3, 3], aid: 'hint' }];
  test.each([
    ['a daily', undefined, [clean]],
    ['a daily that a hint then beat', undefined, [clean, hinted]],
    ['a level that a hint then beat', levels[0], [clean, hinted]],
    ['a level that a hint had beaten', levels[0], [hinted, clean]],
  ])('again after Leave and a new name: %s', async (_what, deal, games) => {
    const a = device();
    await a.pickName('Ada');
    for (const { moves, aid } of games) await a.finish(moves, { deal, aid });
    await a.online.withdraw();
    expect([server.entries, a.online.verdict]).toEqual([[], {}]);
    await device(a.storage).pickName('Bea');
    expect(server.entries).toEqual(['Bea 4']);
  });

  test.each([
    ['here', hinted, clean],
    ['there', clean, hinted],
  ])('though a hint has beaten it %s', async (_where, here, there) => {
    const [a, b] = [device(), device()];
    await a.finish(there.moves, { deal: levels[0], aid: there.aid });
    await b.finish(here.moves, { deal: levels[0], aid: here.aid });
    await b.receive(a.online.progressText(true));
    b.vault.remove('outbox');
    await device(b.storage).pickName('Ada');
    expect(server.entries).toEqual(['Ada 4']);
  });
});

describe('a new name', () => {
  test('outlasts a game on the other device, which learns it', async () => {
    const [a, b] = await pair();
    await a.pickName('Bea');
    await b.finish();
    expect([server.entries, b.name()]).toEqual([['Bea 3'], 'Bea']);
  });

  test('is learnt by opening a ranking', async () => {
    const [a, b] = await pair();
    await a.pickName('Bea');
    await b.online.catchUp();
    expect(b.name()).toBe('Bea');
  });

  test('is not undone by an answer that was already on its way', async () => {
    const [a] = await pair();
    await a.finish();
    const release = server.holdNextAnswer();
    const asked = a.online.listedName();
    await a.pickName('Bea');
    release();
    expect([await asked, a.name()]).toEqual(['Ada', 'Bea']);
  });
});

describe('after Leave', () => {
  async function leftOnA() {
    const [a, b] = await pair();
    await a.finish();
    await a.online.withdraw();
    return [a, b];
  }

  test('the other device stays out and says why, until the player returns there', async () => {
    const [a, b] = await leftOnA();
    await b.finish([1, 2, 3, 3]);
    expect([server.entries, b.name(), b.online.verdict.note]).toEqual([
      [],
      undefined,
      'Not ranked. You left the rankings on another device.',
    ]);
    await b.pickName('Bea');
    expect([server.entries, b.online.verdict]).toEqual([['Bea 4'], { rank: 1 }]);
    expect([await a.online.listedName(), a.name()]).toEqual(['Bea', undefined]);
  });

  test('a device that shows no result is told by a notice', async () => {
    const [, b] = await leftOnA();
    await b.online.catchUp();
    expect(b.notices.shown.value).toEqual([{ text: 'You left the rankings on another device.', tone: 'news' }]);
  });

  test('a return needs no network, and reaches the server on a later visit', async () => {
    const [a] = await leftOnA();
    server.isDown = true;
    expect((await a.pickName('Bea')).ok).toBe(true);
    expect(a.online.verdict.note).toContain('will be sent later');
    server.isDown = false;
    device(a.storage);
    await settled();
    expect(server.entries).toEqual(['Bea 3']);
  });

  test('a file from before it brings nobody back', async () => {
    const [a] = await leftOnA();
    server.isDown = true;
    await a.pickName('Bea');
    const backup = a.online.progressText(true);
    server.isDown = false;
    await a.online.withdraw();
    await device().receive(backup);
    expect(server.entries).toEqual([]);
  });
});

test('opening a ranking sends a waiting score at once', async () => {
  const [a] = await pair();
  server.isDown = true;
  await a.finish();
  await vi.advanceTimersByTimeAsync(600_000);
  server.isDown = false;
  expect(a.online.isWaitingToSend(a.session.game.deal.id)).toBe(true);
  await a.online.catchUp();
  expect([server.entries, a.online.isWaitingToSend(a.session.game.deal.id)]).toEqual([['Ada 3'], false]);
});

describe('while the server hangs', () => {
  test('a result says that it is waiting', async () => {
    const [a] = await pair();
    const release = server.holdNextAnswer();
    await a.finish();
    expect(a.online.verdict).toEqual({});
    await vi.advanceTimersByTimeAsync(1000);
    expect(a.online.verdict).toEqual({ note: 'Waiting for the ranking server…' });
    release();
    await settled();
    expect([a.online.verdict, a.online.sender.wait.isLong.value]).toEqual([{ rank: 1 }, false]);
  });

  test('Leave waits for the score on its way, and for no other', async () => {
    const [a] = await pair();
    const release = server.holdNextAnswer();
    await a.finish();
    await a.finish([3, 3, 3], { deal: levels[0] });
    const left = a.online.withdraw();
    await settled();
    expect(server.requests).toEqual(['POST /scores']);
    release();
    await left;
    await settled();
    expect(server.requests).toEqual(['POST /scores', 'DELETE /player?withdraw=true']);
  });
});

test('another game’s name is offered until the player leaves there', () => {
  const storage = new FakeStorage();
  const [ours, theirs] = [storage.openTab().vault, storage.openTab('other').vault];
  const player = { secret: 'a'.repeat(32), former: [] };
  storage.openTab('damaged').vault.write('player', { name: 7 });
  theirs.write('player', { ...player, name: 'Ada' });
  expect(nameInOtherGames(ours)).toBe('Ada');
  theirs.write('player', player);
  expect(nameInOtherGames(ours)).toBeUndefined();
});
