import { effect } from '@preact/signals';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { blockedTab, FakeStorage } from './fake-storage';
import { levels, loadPage, type ToyPage } from './toy-page';

const SLOT = 'puzzle:toy:game:a';

let storage: FakeStorage;
let page: ToyPage;
const reload = (list = levels): ToyPage => loadPage(storage.openTab(), '', list);

beforeEach(() => {
  storage = new FakeStorage();
  page = reload();
});

describe('play', () => {
  test('a reload resumes the game, with its deal and aids', () => {
    page.play(1, 2);
    page.session.markAid('hint');
    expect(reload().session.game).toEqual(page.session.game);
  });

  test('a move is saved before anything hears of it', () => {
    const saved: number[][] = [];
    const stop = effect(() => {
      if (page.session.game.state.moves) saved.push(JSON.parse(storage.items.get(SLOT) ?? '').data.record.moves);
    });
    page.play(1, 2);
    stop();
    expect(saved).toEqual([[1], [1, 2]]);
  });

  test('a refused move changes nothing', () => {
    const before = page.session.game;
    expect(page.session.play(7)).toMatchObject({ error: { code: 'illegal-move' } });
    expect(page.session.game).toBe(before);
  });

  test('a win keeps its record as the best, and the page comes back to the next level', () => {
    page.play(3, 3, 3);
    const { outcome, record } = page.session.game;
    expect(outcome).toEqual({ stars: 3, improved: false, counts: true });
    expect([...storage.items.keys()]).toEqual(['puzzle:toy:progress']);
    const { progress, session } = reload();
    expect(progress.best('a')).toEqual({ stars: 3, game: { score: 3, better: 'lower', aids: [], record } });
    expect(session.game.deal.id).toBe('b');
  });

  test('only a better score counts as improved', () => {
    const attempts = [
      [3, 3, 2, 1],
      [3, 3, 1, 2],
      [3, 3, 3],
      [3, 3, 2, 1],
    ];
    const improved = attempts.map((moves) => {
      page.session.restart();
      page.play(...moves);
      return page.session.game.outcome?.improved;
    });
    expect(improved).toEqual([false, false, true, false]);
  });

  test('a loss earns nothing and cannot be undone', () => {
    page.play(3, 3, 2, 3);
    expect(page.session.undo()).toEqual([]);
    expect([page.session.game.outcome?.stars, page.progress.best('a')]).toEqual([0, undefined]);
  });

  test('a deal that starts won has its outcome at once', () => {
    page.session.open({ id: 'gift', config: { target: 0 } });
    expect(page.session.game.outcome?.stars).toBe(3);
  });

  test('with storage blocked, games are still left, resumed and won', () => {
    const { session, play, campaign, errors } = loadPage(blockedTab());
    play(3, 3);
    session.open(levels[1]);
    session.open(levels[0]);
    play(3);
    expect([campaign.totalStars, errors]).toEqual([3, ['unavailable']]);
  });
});

describe('undo', () => {
  test('takes back a whole turn, returns its events, and is saved as an aid', () => {
    page.play(2, 1, 1, 1);
    expect(page.session.undo()).toEqual(['2 to 3', '3 to 4', '4 to 5']);
    expect(reload().session.game).toMatchObject({ state: { total: 2 }, record: { moves: [2] }, aids: ['undo'] });
  });

  test('stops at the start, and does not wipe a hint', () => {
    page.play(2, 2);
    page.session.markAid('hint');
    page.session.undo();
    expect([page.session.canUndo, page.session.undo(), page.session.game.aids]).toEqual([false, [], ['hint', 'undo']]);
  });
});

describe('opening', () => {
  test('a restart clears the game and deals afresh, unless the seed is pinned', () => {
    const seedsOver = (restarts: number): Set<number> =>
      new Set(
        Array.from({ length: restarts }, () => {
          page.session.restart();
          return page.session.game.record.seed;
        }),
      );
    page.play(1);
    page.session.markAid('hint');
    expect(seedsOver(4).size).toBeGreaterThan(1);
    expect(reload().session.game).toMatchObject({ record: { moves: [] }, aids: [] });
    page.session.open({ ...levels[0], seed: 7 });
    expect(seedsOver(4)).toEqual(new Set([7]));
  });

  test('a game that is left stays saved, unless it was never touched', () => {
    const opened = vi.fn();
    page.session.onOpen(opened);
    page.play(2);
    for (const index of [1, 2, 0]) page.session.open(levels[index]);
    expect(page.session.game.state.total).toBe(2);
    expect([...storage.items.keys()].filter((key) => key.includes(':game:'))).toEqual([SLOT]);
    expect(opened).toHaveBeenCalledTimes(3);
  });

  test('a pinned deal is resumed after a reload', () => {
    page.session.open({ ...levels[1], seed: 7 });
    page.play(2);
    expect(reload().session.game).toMatchObject({ deal: { id: 'b' }, record: { seed: 7, moves: [2] } });
  });
});

describe('a level that was retuned', () => {
  const retuned = levels.map(({ id }) => ({ id, config: { target: 4 } }));

  test('is finished as it was begun, and restarts as it is now', () => {
    page.play(3, 3);
    const { session, play, progress, errors } = reload(retuned);
    play(3);
    expect([progress.best('a')?.game.record.config, errors]).toEqual([{ target: 9 }, []]);
    session.restart();
    expect(session.game.state.target).toBe(4);
  });

  test('is dealt anew if no move was made', () => {
    expect(reload(retuned).session.game.state.target).toBe(4);
  });
});

test.each([
  ['a move changed', '"moves":[1,2]', '"moves":[1,3]', 'damaged'],
  ['an illegal move', '"moves":[1,2]', '"moves":[1,7]', 'damaged'],
  ['no snapshot', '"snapshot"', '"snapshoe"', 'damaged'],
  ['newer rules', '"version":1', '"version":2', 'newer'],
])('a saved game with %s is set aside intact', (_, before, after, fault) => {
  page.play(1, 2);
  const text = storage.items.get(SLOT)?.replace(before, after) ?? '';
  storage.items.set(SLOT, text);
  const { session, errors } = reload();
  expect([session.game.state.total, errors, storage.items.get(`${SLOT}:aside:1`)]).toEqual([0, [fault], text]);
});

describe('two tabs', () => {
  test('follow one game', () => {
    const other = reload();
    const opened = vi.fn();
    page.session.onOpen(opened);
    other.play(2);
    storage.deliver();
    page.play(1);
    storage.deliver();
    expect([page, other].map(({ session }) => session.game.record.moves)).toEqual([
      [2, 1],
      [2, 1],
    ]);
    expect(opened).toHaveBeenCalledOnce();
  });

  test('on different levels leave each other alone', () => {
    const other = reload();
    other.session.open(levels[1]);
    page.play(1);
    other.play(3, 3, 3);
    storage.deliver();
    expect([page.session.game.record.moves, page.campaign.totalStars]).toEqual([[1], 3]);
    expect(reload().session.game).toEqual(page.session.game);
  });

  test('a finished game neither follows nor harms the other’s next attempt', () => {
    const other = reload();
    page.play(3, 3, 3);
    other.play(1);
    storage.deliver();
    page.session.markAid('hint');
    expect(page.session.game.state.status).toBe('won');
    expect(reload().session.game.record.moves).toEqual([1]);
  });
});
