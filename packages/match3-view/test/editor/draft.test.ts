import { COLORS } from '@puzzle/match3-core';
import { Random } from '@puzzle/three-kit/rules';
import { describe, expect, it } from 'vitest';
import { boardOf, colorsOf, draftOf } from '../../src/editor/draft/draft';
import { resized, withColors, withConfig, withPropellers } from '../../src/editor/draft/edits';
import { Stroke } from '../../src/editor/draft/stroke';
import { toolsOf } from '../../src/editor/draft/tools';
import { boardErrors } from '../../src/editor/review/board-errors';
import { draftOn, rules } from './game';

const TOOLS = toolsOf(() => true, COLORS.slice(0, 5));

/** `with` is a tool and the position of its brush, and each cell a row and a column, as in `block 1: 00 02`. */
function paint(draft, ...strokes: string[]) {
  return strokes.reduce((before, text) => {
    const [[id, index = 0], cells] = text.split(': ').map((part) => part.split(' '));
    const [start, ...rest] = cells.map(([row, col]) => ({ row: Number(row), col: Number(col) }));
    const stroke = new Stroke(before, TOOLS.find((tool) => tool.id === id).brushes[index], start);
    for (const cell of rest) stroke.moveTo(cell);
    return stroke.draft;
  }, draft);
}

const topRows = (draft, count: number) =>
  draft.config.board
    .slice(0, count)
    .map((row) => row.replace(/ +/g, ' '))
    .join('/');

describe('a stroke', () => {
  it.each([
    ['fills the cells that a fast finger skips', ['block 1: 00 03'], '#2 #2 #2 #2 .'],
    ['takes off what it starts on, and nothing else', ['block: 00 01', 'ice: 02', 'block: 01 03'], '# . I . .'],
    ['keeps the tile under a new piece', ['tile 1: 00 01', 'gem 2: 00', 'block: 01'], 'c== #== . . .'],
    ['leaves nothing in a hole', ['tile: 00', 'chain: 00', 'hole: 00'], 'x . . . .'],
    ['fills a hole that it paints', ['hole: 00 01', 'tile: 00', 'chain: 01'], '.= .& . . .'],
    ['gives a gem one special', ['gem: 00', 'special 0: 00', 'special 3: 00'], 'a@ . . . .'],
    [
      'drops the marks that a piece cannot take',
      ['special: 00 01', 'countdown: 00', 'chain: 00 01', 'item: 00', 'growth: 01'],
      'K& W . . .',
    ],
    ['erases all', ['tile: 00', 'gem: 00', 'ends 1: 00', 'eraser: 00'], '. . . . .'],
    ['pairs teleporters in turn', ['teleporter: 00', 'teleporter: 01', 'teleporter: 02'], '.>1 .<1 .>2 . .'],
    ['takes off both ends of a teleporter', ['teleporter: 00', 'teleporter: 01', 'teleporter: 01'], '. . . . .'],
    ['buries a treasure', ['tile 2: 00', 'treasure 1: 00 04'], '.===$1 .=$1 . . .'],
    ['takes off a treasure that it cuts into', ['treasure 1: 00', 'hole: 01'], '.= x . . .'],
    ['takes off a treasure that it uncovers', ['treasure 3: 00', 'tile: 00'], '. . . . .'],
    ['adds a layer to each seal once', ['seal 1: 00', 'seal 1: 00 01 00'], 'Rb2 Rb . . .'],
    ['keeps a cupboard on the board', ['cupboard: 04'], '. . . C2 C2/. . . C2 C2'],
    ['refills a cupboard where it stands', ['cupboard: 00', 'cupboard 2: 11'], 'C6 C6 . . ./C6 C6 . . .'],
    ['replaces a cupboard in its way', ['cupboard: 01', 'cupboard: 00'], 'C2 C2 . . ./C2 C2 . . .'],
    [
      'takes off only the cupboard that it cuts into',
      ['cupboard: 00', 'cupboard: 02', 'ice: 00'],
      'I . C2 C2 ./. . C2 C2 .',
    ],
    [
      'lays a belt the way of the drag, and closes a loop',
      ['conveyor 3: 00 01 11 10 00'],
      '.~r .~d . . ./.~u .~l . . .',
    ],
  ])('%s', (_, strokes, expected) => {
    expect(topRows(paint(draftOn(), ...strokes), expected.split('/').length)).toBe(expected);
  });

  it('lists just the plug-ins that are in use', () => {
    const draft = paint(draftOn(), 'seal: 00', 'countdown: 11');
    expect(draft.config.mechanics).toEqual(['countdown', 'seal']);
    expect(paint(draft, 'eraser: 00 11').config).not.toHaveProperty('mechanics');
    expect(withConfig(draftOn(), { goals: [{ type: 'cupboard' }] }).config.mechanics).toEqual(['cupboard']);
  });

  it('makes only boards that the rules accept, or whose errors the editor marks', () => {
    const random = new Random(1);
    let [draft, refused] = [draftOn(), 0];
    for (let step = 0; step < 450; step++) {
      if (step % 30 === 0)
        draft = withPropellers(withConfig(draftOn(), { firing: random.pick(['tap', 'match']) }), step % 60 === 0);
      if (step % 11 === 0) draft = resized(draft, 4 + random.below(3), 4 + random.below(3));
      if (step % 17 === 0) draft = withColors(draft, 3 + random.below(3));
      const board = boardOf(draft);
      const cell = () => ({ row: random.below(board.length), col: random.below(board[0].length) });
      const stroke = new Stroke(draft, random.pick(random.pick(toolsOf(() => true, colorsOf(draft))).brushes), cell());
      if (random.below(2)) stroke.moveTo(cell());
      draft = stroke.draft;
      const read = rules.configKey(draft.config);
      if (read.error?.code === 'teleporter-loop') continue;
      refused += Number(!read.ok);
      expect(boardErrors(draft).length > 0, `${read.error?.message}\n${draft.config.board.join('\n')}`).toBe(!read.ok);
    }
    expect(refused).toBeGreaterThan(30);
    expect(refused).toBeLessThan(350);
  });
});

describe('a draft', () => {
  it('reads a board however a pack writes it', () => {
    const { config } = draftOf({ name: 'A', config: { board: 'g,,.=&=,x\r\n.,.,.,.\r\n.,.,.,.\r\n.,.,.,.' } });
    expect([config.colors, config.board[0]]).toEqual([7, 'g . .&== x']);
    expect(draftOf({ name: 'A', config: { rows: 4, cols: 5 } }).config).toEqual({
      colors: 6,
      board: Array(4).fill('. . . . .'),
    });
  });

  it('loses a cupboard that a smaller board cuts through', () => {
    expect(topRows(resized(paint(draftOn(), 'cupboard: 03', 'ice: 00'), 6, 4), 1)).toBe('I . . .');
  });

  it('loses the gems, seals, goals and weights of a colour that is dropped', () => {
    const goals = [
      { type: 'color', color: 'e', count: 5 },
      { type: 'score', count: 9 },
    ];
    const draft = withColors(
      paint(draftOn(undefined, { goals, weights: { a: 2, e: 3 } }), 'gem 4: 00', 'seal 4: 01', 'gem 3: 02'),
      4,
    );
    expect(topRows(draft, 1)).toBe('. . d . .');
    expect(draft.config).toMatchObject({ goals: [goals[1]], weights: { a: 2 } });
    expect(draft.config.weights).not.toHaveProperty('e');
  });

  it('keeps the fields that the editor cannot edit', () => {
    const fields = { startSpecials: ['bomb'], scoring: { piece: 7 }, milestones: { first: 9, growth: 9, moves: 1 } };
    const draft = paint({ ...draftOn(undefined, fields), tip: 'Look', hard: true }, 'block: 00');
    expect(draft).toMatchObject({ tip: 'Look', hard: true, config: fields });
  });
});
