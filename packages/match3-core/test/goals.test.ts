import { describe, expect, it } from 'vitest';
import { cells, create, legalMoves, rankOf, unwrap } from '../src/index';
import { grid, ONE_MOVE, play, SPECIALS, start } from './boards';

const MOVE = '1,2 0,2';
const REST = '/ . . . . / . . . .';

describe('a goal', () => {
  it.each([
    [{ type: 'score', count: 30 }, 'a a . . / . . a .', 30],
    [{ type: 'color', color: 'a', count: 3 }, 'a a . . / . . a .', 3],
    [{ type: 'block' }, 'a a . # / # . a .', 2],
    [{ type: 'block', count: 1 }, 'a a . # / #3 . a .', 1],
    [{ type: 'ice' }, 'a a . I / . . a .', 1],
    [{ type: 'chain' }, 'a& a& . . / . . a .', 2],
    [{ type: 'growth' }, 'a a . W / . . a .', 1],
    [{ type: 'tile' }, 'a= a= .= . / . . a .', 3],
    [{ type: 'treasure' }, 'a=$1 a=$1 .=$ . / . . a .', 2],
    [{ type: 'item' }, 'a a . KE / . . a .', 1],
  ])('%j is met on the last move', (goal, board, target) => {
    const before = start(board + REST, { moves: 1, goals: [goal] });
    expect(before.goals).toMatchObject([{ type: goal.type, target, left: target }]);
    const { state, events, all } = play(before, MOVE);
    expect(all('progressed').at(-1)).toEqual({ type: 'progressed', goal: 0, left: 0 });
    expect(events.at(-1)).toEqual({ type: 'ended', status: 'won', ending: 'goals-met' });
    expect(state).toMatchObject({ status: 'won', movesLeft: 0, spareMoves: 0 });
  });

  it('counts a block at its last layer, and a colour only by its own gems', () => {
    const goals = [{ type: 'block' }, { type: 'color', color: 'b', count: 9 }];
    expect(play(start(`a a . #2 / . . a . ${REST}`, { goals }), MOVE).first('progressed')).toEqual([]);
  });

  it('counts the arrivals that are still to come', () => {
    const config = { goals: [{ type: 'item' }], arrivals: [{ type: 'item', count: 2, every: 5 }] };
    expect(start(`a a . K / . . a . ${REST}`, config).goals[0].target).toBe(3);
  });

  it('is judged after the cascade', () => {
    const config = { moves: 1, goals: [{ type: 'color', color: 'b', count: 3 }] };
    expect(play(start('b . . . / a . . . / . a . . / a b b .', config), '2,1 2,0').state.status).toBe('won');
  });

  it('does not win while another is unmet', () => {
    const goals = [30, 9000].map((count) => ({ type: 'score', count }));
    expect(play(start(ONE_MOVE, { moves: 1, goals }), MOVE).state).toMatchObject({
      status: 'lost',
      ending: 'out-of-moves',
    });
  });
});

it('plays on for ever with no goal and no limit', () => {
  let state = unwrap(create({}));
  while (state.moves < 50) state = play(state, legalMoves(state)[0]).state;
  expect(state).toMatchObject({ status: 'playing', movesLeft: null, rows: 8, cols: 8 });
  expect(rankOf(state)).toEqual({ score: state.score, better: 'higher' });
});

describe('spare moves', () => {
  const goals = [{ type: 'score', count: 1 }];
  const win = (config, seed) => {
    const state = unwrap(create({ goals, ...config }, seed));
    return play(state, legalMoves(state)[0]);
  };

  it('become specials that fire', () => {
    const { state, all } = win({ moves: 6, scoring: { spareMove: 100 } });
    expect(all('converted')).toMatchObject([
      { cause: 'spare-moves', pieces: { length: 5 }, points: 500, movesLeft: 0 },
    ]);
    expect(all('fired')).toHaveLength(5);
    expect(state).toMatchObject({ status: 'won', spareMoves: 5, movesLeft: 0 });
  });

  it('also fire the specials that are born meanwhile', () => {
    let born = 0;
    for (let seed = 0; seed < 15; seed++) {
      const { state, events } = win({ moves: 8, specials: SPECIALS }, seed);
      const finale = events.slice(events.findIndex(({ type }) => type === 'converted'));
      born += finale.filter(({ type }) => type === 'created').length;
      expect(
        cells(state)
          .flat()
          .filter(({ piece }) => piece.special || piece.type === 'clearer'),
      ).toEqual([]);
    }
    expect(born).toBeGreaterThan(0);
  });

  it('are all paid for, in at most eight volleys', () => {
    const { state, all } = win({ rows: 4, cols: 4, moves: 999, scoring: { piece: 1, spareMove: 1000 } });
    expect(all('converted')).toHaveLength(8);
    expect(all('converted').reduce((sum, { points }) => sum + points, 0)).toBe(998_000);
    expect(state.movesLeft).toBe(0);
  });
});

describe('milestones', () => {
  /** No refill can match here, so the move scores three pieces and no more. */
  const SEALED = 'a a . a / x x x x / x x x x / *S . x x';
  const reach = (piece, milestones) => play(start(SEALED, { moves: 1, milestones, scoring: { piece } }), '0,3 0,2');

  it('save the last move, and come further apart', () => {
    const { state, all } = reach(100, { first: 100, growth: 50, moves: 2 });
    expect(all('extended')).toEqual([{ type: 'extended', moves: 4, movesLeft: 4, next: { from: 250, to: 450 } }]);
    expect(state).toMatchObject({ status: 'playing', movesLeft: 4, milestone: { from: 250, to: 450 } });
  });

  it('give nothing a point short', () => {
    expect(reach(10, { first: 31, growth: 1, moves: 2 }).state.ending).toBe('out-of-moves');
  });

  it('never raise the moves left past 999, and the score has a ceiling', () => {
    const scoring = { piece: 1_000_000, waves: [1000], waveStep: 1000 };
    const milestones = { first: 1, growth: 1, moves: 999 };
    let state = unwrap(create({ board: grid(16, 16, () => '.'), colors: 3, moves: 5, milestones, scoring }));
    while (state.moves < 5) state = play(state, legalMoves(state).at(-1)).state;
    expect(state.score).toBe(999_999_999_999);
    expect(state.movesLeft).toBeLessThanOrEqual(999);
    expect(state.milestone.to).toBeGreaterThan(state.score);
  });
});

describe('scoring', () => {
  it.each([
    [{}, 'a a . . . / . . a . .', 30],
    [{ piece: 7, four: 100 }, 'a a . . . / . . a . .', 21],
    [{ four: 100 }, 'a a . a . / . . a . .', 140],
    [{ four: 100, five: 500 }, 'a a . a a / . . a . .', 550],
    [{ special: 100 }, 'a- a . . b- / . . a . .', 250],
    [{ obstacle: 100 }, 'a== a& . #3 . / I . a . .', 420],
    [{ treasure: 100 }, 'a=$1 a=$1 . . . / . . a . .', 130],
    [{ waves: [3], four: 100 }, 'a a . a . / . . a . .', 420],
  ])('with %j gives %s a first wave of %i', (scoring, board, points) => {
    const before = start(`${board} / . . . . . / . . . . .`, { scoring });
    expect(play(before, MOVE).first('cleared')[0].points).toBe(points);
  });

  it('gives a corner its bonus', () => {
    const before = start('. . a . / a a . . / . . a . / . . a .', { scoring: { corner: 100 } });
    expect(play(before, '0,2 1,2').first('cleared')[0].points).toBe(150);
  });

  it.each([
    [{}, [1, 1, 1, 1]],
    [{ waves: [1, 2] }, [1, 2, 2, 2]],
    [{ waveStep: 1 }, [1, 2, 3, 4]],
    [{ waves: [1, 5], waveStep: 2 }, [1, 5, 7, 9]],
  ])('with %j multiplies the waves by %j', (scoring, multipliers) => {
    const state = unwrap(create({ rows: 16, cols: 16, colors: 3, scoring }));
    const waves = play(state, legalMoves(state).at(-1)).all('cleared').slice(0, 4);
    expect(waves.map(({ multiplier }) => multiplier)).toEqual(multipliers);
    expect(waves.map(({ points, cells }) => points / cells.length / 10)).toEqual(multipliers);
  });
});
