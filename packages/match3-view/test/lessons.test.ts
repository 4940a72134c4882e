import { unwrap } from '@puzzle/match3-core';
import { describe, expect, it, vi } from 'vitest';
import { BoardState } from '../src/board/board-state';
import { conveyorView } from '../src/mechanics/conveyor';
import { countdownView } from '../src/mechanics/countdown';
import { cupboardView } from '../src/mechanics/cupboard';
import { sealView } from '../src/mechanics/seal';
import { Lessons } from '../src/play/lessons';
import { pairLessons } from '../src/play/pair-lessons';
import { rulesOf } from '../src/play/rules';
import { describeTurn, goalName, lossInWords, mirrorCells } from '../src/play/speech';

const SUBJECTS = 'match row bomb clearer ice tile tap-row tap-bomb tap-clearer conveyor countdown cupboard seal';

const theme = {
  gems: [...'ABCDEF'].map((name) => ({ name })),
  props: { arrow: {}, ring: {}, clearer: {}, rocket: {}, shell: {} },
  lessons: Object.fromEntries(SUBJECTS.split(' ').map((subject) => [subject, [subject, `About ${subject}.`]])),
  mechanics: [conveyorView, countdownView, cupboardView, sealView],
};
const rules = rulesOf(theme);

const MIXED = {
  firing: 'tap',
  moves: 9,
  boosters: { shuffle: 1 },
  mechanics: ['conveyor', 'countdown', 'cupboard', 'seal'],
  board: ['C6 C6 Rb2 a!1 .|', 'C6 C6 c~r= * x', '. . . . .', '. . . . .', '. . . . .'],
};

function lessonsFor(config) {
  const state = unwrap(rules.create(config, 1));
  const boardState = new BoardState();
  boardState.reset(state, config);
  return { state, boardState, lessons: new Lessons({}, theme, { boardState }) };
}

describe('a cell', () => {
  it.each([
    [0, 0, 'x', true, 'cupboard with 6 items', 'About cupboard.'],
    [0, 2, 'x', true, 'seal for B, 2 layers', 'About seal.'],
    [0, 3, 'a', false, 'A, countdown with 1 move left', 'About countdown.'],
    [0, 4, 'x', false, 'tap-row for a column', 'About tap-row.'],
    [1, 2, 'c', false, 'C, conveyor going right, on tile', 'About conveyor.'],
    [1, 3, 'x', false, 'clearer', 'About tap-clearer.'],
    [1, 4, 'x', true, 'Hole', undefined],
  ])('at %i, %i is mirrored and explained', (row, col, piece, locked, label, text) => {
    const { state, lessons } = lessonsFor(MIXED);
    expect(mirrorCells(theme, state)[row][col]).toMatchObject({ piece, locked, label });
    expect(lessons.explainCell({ row, col })?.text).toBe(text);
  });
});

describe('a goal', () => {
  it.each([
    [{ type: 'seal' }, 'match', 'seal'],
    [{ type: 'made' }, 'match', 'Specials made'],
    [{ type: 'made', special: 'line' }, 'match', 'row made'],
    [{ type: 'fired', special: 'bomb' }, 'tap', 'tap-bomb set off'],
  ])('%j has a name where firing is by %s', (goal, firing, name) => {
    expect(goalName(theme, goal, { firing })).toBe(name);
  });

  it('says where its pieces come from, for as long as any are to come', () => {
    const { state, boardState, lessons } = lessonsFor({
      goals: [{ type: 'ice' }],
      arrivals: [{ type: 'ice', count: 2, every: 1 }],
    });
    const later = 'ice: 2 more will drop in under the round signs.';
    expect(lessons.tipsFor(state)[0].text).toBe(later);
    expect(lessons.explainGoal(state.goals[0]).text).toBe(`About ice. ${later}`);
    for (const id of [1, 2]) boardState.noteArrival({ id, type: 'ice' });
    expect(lessons.explainGoal(state.goals[0]).text).toBe('About ice.');
  });
});

describe('what is said after an action', () => {
  const sayAfter = (action) => {
    const { events, state } = unwrap(rules.apply(lessonsFor(MIXED).state, action));
    return { state, said: describeTurn(theme, events, state) };
  };

  it('gives no excuse for a shuffle that the player asked for, and warns of the nearest bomb', () => {
    expect(sayAfter({ use: 'shuffle' }).said).toBe('Shuffled. countdown with 1 move left. Score 0. 9 moves left.');
  });

  it('tells why a plug-in has ended the game', () => {
    const { state, said } = sayAfter({ tap: { row: 0, col: 4 } });
    expect(said).toContain('A countdown reached zero.');
    expect(lossInWords(theme, state.ending).title).toBe('Boom!');
    expect(lossInWords(theme, 'out-of-moves')).toBeUndefined();
  });
});

it('sounds the fuse of the most urgent bomb', () => {
  const board = ['a a b a c', 'b c d e b', 'c d e b c', 'd e c d e', 'e!4 b a c a!2'];
  const { state } = lessonsFor({ mechanics: ['countdown'], board });
  const { events } = unwrap(rules.apply(state, { from: { row: 0, col: 2 }, to: { row: 0, col: 3 } }));
  const sound = vi.fn();
  for (const event of events) countdownView.react(event, { sound, pulse() {} }, events);
  expect(sound).toHaveBeenNthCalledWith(1, 'fuse', 1);
});

it('teaches each pair of the specials that a theme has, in the form that the level uses', () => {
  expect(pairLessons(theme, false).map(({ name, text }) => `${name}: ${text}`)).toEqual([
    'row + row: Clears a row, a column and the cells round their crossing.',
    'row + bomb: Clears three rows and three columns.',
    'row + clearer: Turns every piece of one colour into a row, and sets them all off.',
    'bomb + bomb: Blasts a square five cells wide.',
    'bomb + clearer: Turns every piece of one colour into a bomb, and sets them all off.',
    'clearer + clearer: Clears the whole board.',
  ]);
  expect(pairLessons(theme, true)[1].name).toBe('tap-row + tap-bomb');
});
