import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { shareQuery } from '../src/online/share-link';
import { entryOn, today } from '../src/play/daily';
import { dailyIn } from '../src/play/first-deal';
import { FakeStorage } from './fake-storage';
import { endless, levels, loadPage } from './toy-page';

const goTo = (time: string) => vi.setSystemTime(new Date(time));
beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  goTo('2027-03-01T12:00Z');
});
afterEach(() => vi.useRealTimers().unstubAllEnvs());

function playDaily(storage, ...moves) {
  const page = loadPage(storage.openTab());
  page.session.open(dailyIn(page.catalogue, today()));
  page.play(...moves);
  return page;
}

test('a table starts on its Monday and cycles both ways', () => {
  const dates = ['2026-12-20', '2026-12-21', '2026-12-22', '2026-12-24'];
  expect(dates.map((date) => entryOn('a 1\r\nb 2\r\nc 3\r\n', date).join())).toEqual(['c,3', 'a,1', 'b,2', 'a,1']);
});

test('a daily keeps its best score, where lower is better too', () => {
  const storage = new FakeStorage();
  const pages = [
    [3, 3, 2, 1],
    [3, 3, 3],
    [2, 2, 2, 2, 1],
  ].map((moves) => playDaily(storage, ...moves));
  expect(pages.map(({ session }) => session.game.outcome.improved)).toEqual([false, true, false]);
  expect(pages[2].progress.bestScore('daily:2027-03-01')).toBe(3);
});

test('the page comes back to an unfinished daily until the end of the next day', () => {
  const storage = new FakeStorage();
  playDaily(storage, 1);
  goTo('2027-03-02T23:00Z');
  expect(loadPage(storage.openTab()).session.game.record).toMatchObject({ seed: 20270301, moves: [1] });
  goTo('2027-03-03T01:00Z');
  expect(loadPage(storage.openTab()).session.game.deal.id).toBe('a');
});

test.each([
  ['daily=2027-02-30', 'not a date'],
  ['daily=2027-13-01', 'not a date'],
  ['daily=2027-03-03', 'not out yet'],
  ['mode=blitz', 'mode'],
  ['level=2&v=2', 'newer version'],
  ['level=2&beat=lots', 'beat'],
])('?%s opens the usual level, and says why', (query, cause) => {
  const { session, complaint } = loadPage(new FakeStorage().openTab(), query);
  expect([session.game.deal.id, complaint]).toEqual(['a', expect.stringContaining(cause)]);
});

test.each([
  ['a level', ({ campaign }) => campaign.levels[4]],
  ['a mode', () => endless],
  ['a daily', ({ catalogue }) => dailyIn(catalogue, today())],
])('a shared link to %s opens the same deal a year later', (_name, pick) => {
  const sender = loadPage(new FakeStorage().openTab());
  sender.session.open(pick(sender));
  sender.play(3, 3, 3);
  const query = shareQuery(sender, sender.session.game);
  goTo('2028-03-01T12:00Z');
  const { record, deal } = loadPage(new FakeStorage().openTab(), String(query)).session.game;
  expect(record).toEqual({ ...sender.session.game.record, moves: [] });
  expect(deal).toMatchObject({ id: sender.session.game.deal.id, scoreToBeat: 3, version: 1 });
});

test('a shared link finds its level after the campaign is reordered, and one by position still opens', () => {
  const sender = loadPage(new FakeStorage().openTab(), 'level=2');
  const query = String(shareQuery(sender, sender.session.game));
  const opened = (link, list) => loadPage(new FakeStorage().openTab(), link, list);
  expect(opened(query, levels.toReversed()).session.game.deal.id).toBe('b');
  expect(opened(query, [levels[1]]).session.game.deal).toMatchObject({ id: 'b', linked: true });
  expect(opened('level=2&seed=5&v=1&beat=3', levels).session.game.deal.id).toBe('b');
  expect(opened('level-id=gone', levels).complaint).toBe('That link’s level is not one of this game’s.');
});

describe('an abandoned daily', () => {
  const savedDailies = (storage) => [...storage.items.keys()].flatMap((key) => key.match(/daily:([\d-]+)/)?.[1] ?? []);

  test('is kept for a week, and other saved games for ever', () => {
    const storage = new FakeStorage();
    loadPage(storage.openTab()).play(1);
    for (const day of ['01', '03', '05']) {
      goTo(`2027-03-${day}T12:00Z`);
      playDaily(storage, 1);
    }
    goTo('2027-03-11T12:00Z');
    expect(loadPage(storage.openTab()).session.game.record.moves).toEqual([1]);
    expect(savedDailies(storage)).toEqual(['2027-03-05']);
  });

  test('of long ago, opened from a link, counts its week from when it was last open', () => {
    const storage = new FakeStorage();
    loadPage(storage.openTab(), 'daily=2027-01-01').play(1);
    loadPage(storage.openTab());
    expect(savedDailies(storage)).toEqual(['2027-01-01']);
    goTo('2027-04-01T12:00Z');
    expect(loadPage(storage.openTab(), 'daily=2027-01-01').session.game.record.moves).toEqual([1]);
  });
});
