import { createRules, unwrap } from '@puzzle/match3-core';
import * as plugIns from '@puzzle/match3-core/mechanics';
import { expect, it, onTestFinished, vi } from 'vitest';
import { draftErrors } from '../../src/editor/review/board-errors';
import { review } from '../../src/editor/review/review';
import { Reviewer } from '../../src/editor/review/reviewer';
import { draftOn, MAZE } from './game';

const rules = createRules({ mechanics: Object.values(plugIns) });
const REST = '/. . . . ./. . . . ./. . . . .';

function findingsOf(draft) {
  const errors = draftErrors(draft);
  const findings = errors.length ? errors : review(rules, draft).next().value.findings;
  return findings.map(({ code, cells, goal }) =>
    [code, ...cells.map(({ row, col }) => `${row}${col}`), goal].join(' ').trim(),
  );
}

it.each([
  ['. . . . .', {}, []],
  ['. . . . .', { goals: [] }, ['no-goal']],
  ['b a a a .', {}, ['ready-match 01 02 03']],
  ['a a . . ./a a . . .', { specials: { square: 'propeller' } }, ['ready-match 00 01 10 11']],
  ['.>1 .<1 .>2 . .', {}, ['unpaired-teleporter 02']],
  ['.<1 . . . ./.>1 . . . .', {}, ['teleporter-loop 00 10']],
  ['.~r .~d .~l . .', { mechanics: ['conveyor'] }, ['clash 01']],
  ['# . . . .', { goals: [{ type: 'block' }, { type: 'ice' }] }, ['nothing-to-collect 1']],
  ['# . . . .', { goals: [{ type: 'block', count: 2 }] }, ['short-supply 0']],
  ['. .S . . .', {}, ['never-fills 00 02 03 04 13 14 24']],
])('finds in %s with %j: %j', (top, config, expected) => {
  expect(findingsOf(draftOn(top + REST, config))).toEqual(expected);
});

it('refuses a maze of teleporters before the bot plays it', () => {
  expect([...review(rules, draftOn(MAZE, { colors: 3, goals: [{ type: 'score', count: 1e6 }] }))]).toMatchObject([
    { findings: [{ code: 'too-slow' }], done: true },
  ]);
});

it('suggests a limit at which the bot wins about three games in five, with stars', () => {
  const draft = draftOn(undefined, { moves: 2, goals: [{ type: 'color', color: 'a', count: 15 }] });
  const { winRate, suggestion, done } = [...review(rules, draft)].at(-1);
  const atLimit = unwrap(rules.simulate({ ...draft.config, moves: suggestion.moves }, { seed: 7 })).winRate.rate;
  expect([done, winRate < 0.1, suggestion.stars[0] <= suggestion.stars[1]]).toEqual([true, true, true]);
  expect(Math.abs(atLimit - 0.6)).toBeLessThan(0.15);
});

it('waits for a pause, drops a stale run, and reuses a worker that has finished', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const workers = [];
  const reviewer = new Reviewer(() => workers[workers.push({ postMessage: vi.fn(), terminate: vi.fn() }) - 1]);
  const edit = (moves, waited = 300) => {
    reviewer.follow(draftOn(undefined, { moves }));
    vi.advanceTimersByTime(waited);
  };
  const sent = () => workers.map(({ postMessage }) => postMessage.mock.calls.map(([{ config }]) => config.moves));
  edit(1, 100);
  edit(2);
  edit(3);
  expect([workers[0].terminate.mock.calls.length, workers[0].onmessage]).toEqual([1, null]);
  workers[1].onmessage({ data: { findings: [], winRate: 0.5, done: true } });
  edit(3);
  expect(reviewer.current.value.winRate).toBe(0.5);
  edit(4);
  expect([sent(), reviewer.current.value]).toEqual([[[2], [3, 4]], { findings: [], done: false }]);
  vi.advanceTimersByTime(30_000);
  expect([workers[1].terminate.mock.calls.length, reviewer.current.value.done]).toEqual([1, true]);
});
