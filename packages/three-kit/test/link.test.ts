import { afterEach, describe, expect, test, vi } from 'vitest';
import { leaveLink, readLink } from '../src/play/link';
import { FakeStorage } from './fake-storage';
import { loadPage } from './toy-page';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['', {}],
  ['level=1&quality=low', { levelIndex: 0 }],
  ['level=8&seed=0', { levelIndex: 7, seed: 0 }],
  ['seed=4294967295', { seed: 2 ** 32 - 1 }],
])('?%s asks for %j', (query, value) => {
  expect(readLink(new URLSearchParams(query), 8)).toEqual({ ok: true, value });
});

describe('with a game in progress', () => {
  function storageInMidGame(): FakeStorage {
    const storage = new FakeStorage();
    const { session, campaign, play } = loadPage(storage.openTab());
    session.open(campaign.levels[1]);
    play(1, 2);
    return storage;
  }
  const inProgress = { deal: { id: 'b' }, record: { moves: [1, 2] } };

  test.each(['level=0', 'level=9', 'level=1.5', 'level=', 'level=two', 'seed=-1', 'seed=4294967296', 'seed=1e3'])(
    'the bad link ?%s falls back to it, and says why',
    (query) => {
      const { session, complaint } = loadPage(storageInMidGame().openTab(), query);
      expect(session.game).toMatchObject(inProgress);
      expect(complaint).toContain(query.split('=')[0]);
    },
  );

  test.each(['level=1', 'level=7', 'seed=5', 'level=2&seed=5'])('?%s never destroys or displaces it', (query) => {
    const storage = storageInMidGame();
    const { session, play } = loadPage(storage.openTab(), query);
    play(1);
    expect(loadPage(storage.openTab(), query).session.game.record.moves).toEqual([1]);
    expect(loadPage(storage.openTab()).session.game).toMatchObject(inProgress);
    session.restart();
    play(3, 3, 3);
    expect(loadPage(storage.openTab()).session.game).toMatchObject(inProgress);
  });

  test('a link to its own level resumes it', () => {
    expect(loadPage(storageInMidGame().openTab(), 'level=2').session.game).toMatchObject(inProgress);
  });
});

test('winning a linked level beyond reach unlocks no other', () => {
  const storage = new FakeStorage();
  loadPage(storage.openTab(), 'level=6').play(3, 3, 3);
  const { campaign, session } = loadPage(storage.openTab());
  expect([...campaign.levels.keys()].filter((index) => campaign.isOpen(index))).toEqual([0, 1, 2, 5]);
  expect([session.game.deal.id, campaign.next(5)]).toEqual(['a', 0]);
});

test('leaving a link drops the kit’s parameters and the game’s own, and keeps the rest', () => {
  const replaceState = vi.fn();
  vi.stubGlobal('location', { href: 'http://localhost/toy/?level=2&level-id=b&quality=low&seed=5&board=AA#top' });
  vi.stubGlobal('history', { replaceState });
  leaveLink(['board']);
  expect(String(replaceState.mock.lastCall?.[2])).toBe('http://localhost/toy/?quality=low#top');
});
