import { effect } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { levels, loadPage } from './toy-page';
import { toyTurns } from './toy-turns';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a move is saved and spoken at once, and the board is busy until its events have played', async () => {
  const { turns, storage, notices, log, pass } = toyTurns();
  expect([turns.play(2), turns.busy, notices.spoken.value]).toEqual([true, true, 'Total 2.']);
  expect(loadPage(storage.openTab()).session.game.record.moves).toEqual([2]);
  await pass(220);
  expect([turns.busy, log]).toEqual([false, ['show 0', 'play 0 to 2']]);
});

test('a move that the rules refuse is shown and not made', () => {
  const { turns, log, moves } = toyTurns();
  expect([turns.play(7), log.at(-1), moves()]).toEqual([false, 'refuse 7', []]);
});

test('undo waits its turn, and plays the events backwards', async () => {
  const { turns, log, pass, notices } = toyTurns();
  turns.play(2);
  turns.undo();
  expect([log.at(-1), notices.spoken.value]).toEqual(['play 0 to 2', 'Move undone. Total 0.']);
  await pass(440);
  expect([log.at(-1), turns.busy]).toEqual(['rewind 0 to 2', false]);
});

test('a new board drops the turns that were playing', async () => {
  const { turns, session, log, pass } = toyTurns({ earlyMoves: 'queued' });
  turns.play(1);
  turns.play(2);
  session.open(levels[1]);
  expect(turns.busy).toBe(false);
  await pass(600);
  expect([log, turns.busy]).toEqual([['show 0', 'play 0 to 1', 'show 0'], false]);
});

test('once disposed of, it leaves the view and the dialogs alone', async () => {
  const { turns, session, screens, log, play, pass } = toyTurns();
  turns.dispose();
  session.restart();
  play(3, 3, 3);
  await pass(300);
  expect([turns.play(1), log, screens.top]).toEqual([false, ['show 0'], undefined]);
});

describe('a move made while events play', () => {
  test('is held until they end, with no moment of rest between', async () => {
    const { turns, moves, pass } = toyTurns();
    const busy = [];
    effect(() => void (turns.busy === busy.at(-1) || busy.push(turns.busy)));
    turns.play(1);
    expect([turns.play(2), moves()]).toEqual([false, [1]]);
    await pass(500);
    expect([moves(), busy]).toEqual([
      [1, 2],
      [false, true, false],
    ]);
  });

  test.each([
    ['the player touches the board again', ({ turns }) => turns.beginInput()],
    ['a dialog opens, however briefly', ({ screens }) => [screens.show('menu'), screens.back()]],
    ['its pieces change', (_page, pieces) => pieces.mockReturnValue('others')],
  ])('is dropped if %s', async (_name, happen) => {
    const piecesOf = vi.fn(() => 'these');
    const page = toyTurns({ piecesOf });
    page.turns.play(1);
    page.turns.play(2);
    happen(page, piecesOf);
    await page.pass(500);
    expect(page.moves()).toEqual([1]);
  });

  test.each([
    [100, [1]],
    [2500, [1, 2]],
  ])('%i ms into a cascade of three seconds leads to the moves %j', async (wait, made) => {
    const { turns, moves, pass } = toyTurns({ turnMs: 3000 });
    turns.play(1);
    await pass(wait);
    turns.play(2);
    await pass(3100);
    expect(moves()).toEqual(made);
  });

  test.each([
    ['queued', ['play 0 to 1']],
    ['overlapped', ['play 0 to 1', 'play 1 to 3']],
  ])('counts at once where such moves are %s', async (earlyMoves, started) => {
    const { turns, moves, log, pass } = toyTurns({ earlyMoves });
    turns.play(1);
    turns.play(2);
    expect([moves(), log.slice(1)]).toEqual([[1, 2], started]);
    await pass(300);
    expect([log.at(-1), turns.busy]).toEqual(['play 1 to 3', false]);
  });
});

describe('the result', () => {
  async function inLastTurn() {
    const page = toyTurns();
    await page.playAll(3, 3);
    page.turns.play(3);
    return page;
  }

  test('follows the last events, and is open by the time that the board is at rest', async () => {
    const { turns, screens, pass } = await inLastTurn();
    expect([screens.top, turns.owesResult]).toEqual([undefined, true]);
    await pass(220);
    expect([screens.top, turns.busy, turns.owesResult]).toEqual(['result', false, false]);
  });

  test('waits for a dialog that was opened meanwhile', async () => {
    const { screens, pass } = await inLastTurn();
    screens.show('levels');
    await pass(1000);
    expect(screens.top).toBe('levels');
    screens.back();
    expect(screens.top).toBe('result');
  });

  test.each(['askToRestart', 'beginInput'])('is hurried, and not skipped, by %s', async (action) => {
    const { turns, screens, pass } = await inLastTurn();
    turns[action]();
    await pass(60);
    expect([screens.top, turns.state.status]).toEqual(['result', 'won']);
  });

  test('comes after a reload in the last turn, and only once', async () => {
    const { storage } = await inLastTurn();
    const again = toyTurns({ storage });
    expect([again.screens.top, again.session.game.outcome.stars]).toEqual(['result', 3]);
    const later = toyTurns({ storage });
    expect([later.screens.top, later.session.game.deal.id]).toEqual([undefined, 'b']);
  });

  test('offers a game that has come from elsewhere, where Retry would wipe it', async () => {
    const { turns, screens, session, storage, pass } = await inLastTurn();
    await pass(220);
    loadPage(storage.openTab(), 'level=1').play(1, 2);
    turns.askToRestart();
    expect(screens.top).toBe('resume');
    session.open(session.game.deal);
    expect([screens.top, session.game.record.moves]).toEqual([undefined, [1, 2]]);
  });
});

test.each([
  [[1], undefined, []],
  [[1, 2], 'restart', [1, 2]],
])('after the moves %j, Restart shows the screen %s', async (made, screen, left) => {
  const { turns, screens, moves, playAll } = toyTurns();
  await playAll(...made);
  turns.askToRestart();
  expect([screens.top, moves()]).toEqual([screen, left]);
});

describe('tips', () => {
  const tipsFor = () => [{ text: 'Level' }, { id: 'ice', text: 'Ice' }, { id: 'key', text: 'Key' }];
  const texts = ({ notices }) => notices.shown.value.map(({ text }) => text);
  const seen = ({ tips }) => ['ice', 'key'].filter((id) => tips.hasSeen(id));

  test('come in turn, and each counts as seen only once it is shown', async () => {
    const page = toyTurns({ tipsFor });
    const course = [];
    for (let step = 0; step < 4; step++) {
      await page.pass(step ? 3000 : 100);
      course.push([...texts(page), seen(page).length]);
    }
    expect(course).toEqual([['Level', 0], ['Ice', 1], ['Key', 2], [2]]);
  });

  test('wait while a dialog is open', async () => {
    const page = toyTurns({ tipsFor });
    page.screens.show('menu');
    await page.pass(10_000);
    expect(seen(page)).toEqual([]);
    page.screens.back();
    expect(texts(page)).toEqual(['Ice']);
  });

  test('end with their level, and those that were not shown come back on another', async () => {
    const page = toyTurns({ tipsFor: () => tipsFor().slice(1) });
    await page.playAll(3, 3, 3);
    expect([texts(page), seen(page)]).toEqual([[], ['ice']]);
    page.session.open(levels[1]);
    expect(texts(page)).toEqual(['Key']);
  });

  test('are not doubled when the same piece appears twice', async () => {
    const page = toyTurns();
    for (let time = 0; time < 3; time++) page.tips.add({ id: 'bomb', text: 'Bomb' });
    await page.pass(3000);
    expect(texts(page)).toEqual([]);
  });
});

test('an undo from the result of a loss closes it, and the next ending has a result of its own', async () => {
  const { turns, screens, playAll, pass, log } = toyTurns({ options: { undoesLoss: true } });
  await playAll(3, 3, 2, 3);
  expect(screens.top).toBe('result');
  turns.undo();
  await pass(220);
  expect([screens.top, log.at(-1)]).toEqual([undefined, 'rewind 8 to 11']);
  await playAll(1);
  expect(screens.top).toBe('result');
});
