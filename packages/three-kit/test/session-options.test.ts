import { describe, expect, test, vi } from 'vitest';
import { Session } from '../src/play/session';
import { FakeStorage } from './fake-storage';
import { toy } from './toy-core';
import { endless, levels, loadPage } from './toy-page';

const pagesWith = (options) => {
  const storage = new FakeStorage();
  return (query = '') => loadPage(storage.openTab(), query, levels, options);
};

test('a session with no storage plays, undoes, restarts and ends', () => {
  const session = new Session({ rules: toy }, levels[0]);
  const finished = vi.fn();
  session.onFinish(finished);
  for (const move of [1, 2]) session.play(move);
  expect([session.undo(), session.game.state.total]).toEqual([['1 to 3'], 1]);
  session.open(levels[1]);
  session.open(levels[0]);
  expect(session.game.record.moves).toEqual([]);
  for (const move of [3, 3, 3]) session.play(move);
  expect([session.game.outcome, finished.mock.calls.length]).toEqual([{ stars: 3, counts: true, improved: false }, 1]);
  session.restart();
  expect(session.game.outcome).toBeUndefined();
});

test('with `undoOnce`, a reload neither takes away an undo nor gives a second', () => {
  const load = pagesWith({ undoOnce: true });
  const page = load();
  page.play(1, 2);
  page.session.undo();
  expect([page.session.canUndo, load().session.canUndo]).toEqual([false, false]);
  page.play(3);
  expect([page.session.canUndo, load().session.canUndo]).toEqual([true, true]);
});

describe('peaks', () => {
  const options = { peaksOf: ({ total }) => ({ total }), isEndless: () => true };

  test('come from a game as it ends, so what was undone leaves no trace', () => {
    const { session, play, progress } = pagesWith(options)();
    play(1, 3);
    session.undo();
    expect([progress.peak('total'), session.savedStates().map(({ total }) => total)]).toEqual([0, [1]]);
    session.restart();
    expect(progress.peak('total')).toBe(1);
  });

  test('are not raised by a tie', () => {
    const { session, play } = pagesWith(options)();
    const raised = [1, 2].map(() => {
      session.restart();
      play(3, 3, 3);
      return session.game.outcome.raised;
    });
    expect(raised).toEqual([['total'], []]);
  });
});

describe('restarting an endless game', () => {
  const rules = { ...toy, rankOf: ({ total }) => ({ score: total, better: 'higher' }) };
  const load = () => pagesWith({ rules, starsFor: () => 0, isEndless: ({ deal }) => deal.id !== 'a' })();

  test('keeps a record score, apart from the finished games that can be ranked', () => {
    const { session, play, progress } = load();
    session.open(endless);
    for (const moves of [[3, 3], [1]]) {
      play(...moves);
      session.restart();
    }
    expect([progress.bestScore('endless'), progress.best('endless')]).toEqual([6, undefined]);
    play(...Array(10).fill(3));
    expect([progress.bestScore('endless'), session.game.outcome.improved]).toEqual([30, true]);
  });

  test('keeps nothing of a level or a daily', () => {
    const { session, play, progress } = load();
    for (const id of ['a', 'daily:2027-03-01']) {
      session.open({ ...endless, id });
      play(3);
      session.restart();
    }
    expect(progress.data).toEqual({ bests: {}, peaks: {} });
  });
});

describe('with `keepsResult`', () => {
  test.each(['', 'level=3&seed=5'])('a reload of ?%s brings a result back until it has been seen', (query) => {
    const load = pagesWith({ keepsResult: true });
    const first = load(query);
    first.play(3, 3, 3);
    const second = load(query);
    expect(second.session.game).toEqual(first.session.game);
    second.session.markResultSeen();
    expect(load(query).session.game.outcome).toBeUndefined();
  });

  test('a link to another level is not met by the result', () => {
    const load = pagesWith({ keepsResult: true });
    load().play(3, 3, 3);
    expect(load('level=3').session.game).toMatchObject({ deal: { id: 'c' }, state: { status: 'playing' } });
  });
});

test('a turn that puts everything back leaves the record, and is no aid', () => {
  const isWasted = (turn) => turn.length === 2;
  const { session, play } = loadPage(new FakeStorage().openTab(), '', levels, {
    sameTurn: (a, b) => a === b,
    isWasted,
  });
  play(2, 1, 1);
  expect(session.game).toMatchObject({ record: { moves: [2] }, state: { total: 2 }, aids: [] });
});

test('a lasting aid outlives a restart and a reload, but not the game’s end', () => {
  const storage = new FakeStorage();
  const open = () => loadPage(storage.openTab(), '', levels, { lastingAids: ['hint'] });
  const { session } = open();
  for (const aid of ['hint', 'undo']) session.markAid(aid);
  session.restart();
  const reloaded = open();
  expect(reloaded.session.game.aids).toEqual(['hint']);
  reloaded.play(3, 3, 3);
  reloaded.session.restart();
  expect(reloaded.session.game.aids).toEqual([]);
});

test('a result that the game keeps in its own form is no best', () => {
  const kept = [];
  const keepOwnResult = (_game, stars) => kept.push(stars) > 0;
  const { session, play, progress } = loadPage(new FakeStorage().openTab(), '', levels, { keepOwnResult });
  play(3, 3, 3);
  expect([kept, session.game.outcome.improved, progress.data.bests]).toEqual([[3], true, {}]);
});

describe('with `undoesLoss`', () => {
  test('a lost game goes on from before its last turn, marked, and a reload finds it there', () => {
    const load = pagesWith({ undoesLoss: true, keepsResult: true });
    const page = load();
    page.play(3, 3, 2, 3);
    expect(page.session.undo()).toEqual(['8 to 11']);
    for (const { game } of [page.session, load().session]) {
      expect([game.state.total, game.outcome, game.aids]).toEqual([8, undefined, ['undo', 'reopened']]);
    }
  });

  test('a win stands, and so does a loss whose place another tab has taken', () => {
    const load = pagesWith({ undoesLoss: true });
    const [won, lost] = [pagesWith({ undoesLoss: true })(), load()];
    won.play(3, 3, 3);
    lost.play(3, 3, 2, 3);
    load().play(1);
    expect([won.session.canUndo, lost.session.canUndo]).toEqual([false, false]);
  });
});

test('a retracted move leaves the record and no aid, and opens no way further back', () => {
  const { session, play } = pagesWith({ undoOnce: true })();
  play(1, 2, 2);
  expect(session.retract()).toEqual(['3 to 5']);
  expect([session.game.record.moves, session.game.aids, session.canUndo]).toEqual([[1, 2], [], false]);
});

test.each([
  ['a newcomer', undefined, '', 'endless'],
  ['a player who last played a level', 'a', '', 'a'],
  ['the same player with a link to a seed', 'a', 'seed=5', 'endless'],
  ['a link to a level', undefined, 'level=2', 'b'],
])('with `opensOnMode`, %s opens where they should', (_name, last, query, id) => {
  const tab = new FakeStorage().openTab();
  if (last) tab.vault.write('last-played', last);
  expect(loadPage(tab, query, levels, { opensOnMode: true }).session.game.deal.id).toBe(id);
});
