import { expect, test } from 'vitest';
import { FakeStorage } from './fake-storage';
import { levels, loadPage, type ToyPage } from './toy-page';

function campaignAfter(won: number[]): ToyPage['campaign'] {
  const { session, play, campaign } = loadPage(new FakeStorage().openTab());
  for (const index of won) {
    session.open(levels[index]);
    play(3, 3, 3);
  }
  return campaign;
}

test.each([
  { won: [], open: [0, 1, 2] },
  { won: [0], open: [0, 1, 2, 3] },
  { won: [1, 3], open: [0, 1, 2, 3, 4] },
  { won: [6], open: [0, 1, 2, 6] },
])('with $won won, those and the three lowest unwon are open', ({ won, open }) => {
  const campaign = campaignAfter(won);
  expect([...levels.keys()].filter((index) => campaign.isOpen(index))).toEqual(open);
  expect(campaign.totalStars).toBe(3 * won.length);
});

test.each([
  { won: [0, 1], after: undefined, next: 2 },
  { won: [1], after: 1, next: 2 },
  { won: [0, 6], after: 6, next: 1 },
  { won: [0, 7], after: 7, next: 1 },
  { won: [0], after: -1, next: 1 },
  { won: [...levels.keys()], after: 7, next: 0 },
])('with $won won, after $after comes $next', ({ won, after, next }) => {
  expect(campaignAfter(won).next(after)).toBe(next);
});

test('stars follow a level’s id when levels are moved or dropped', () => {
  const storage = new FakeStorage();
  loadPage(storage.openTab()).play(3, 3, 3);
  expect(loadPage(storage.openTab(), '', levels.toReversed()).campaign.stars(7)).toBe(3);
  const { campaign, session } = loadPage(storage.openTab(), '', levels.slice(1, 4));
  expect([campaign.totalStars, session.game.deal.id]).toEqual([0, 'b']);
});

test('a level that was won through a link has not been reached', () => {
  expect([campaignAfter([7]).isReached(7), campaignAfter([0, 1, 2, 3, 4, 7]).isReached(7)]).toEqual([false, true]);
});
