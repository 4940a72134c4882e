import { type Failure, fail, ok, type Result, validate } from '@puzzle/engine';
import { COLOR } from '../board/code';
import { nameOf } from '../board/layout';
import { type Board, parseBoard } from '../board/parse-board';
import { type Flow, planFlow } from '../mechanics/flow';
import { inLine } from '../mechanics/lines';
import { obstacleOn } from '../mechanics/obstacles';
import { DEFAULT_SCORING } from '../mechanics/scoring';
import { COLORS, type Direction } from '../piece';
import { VERSION } from '../stamp';
import { type Config, configSchema } from './config';
import type { Level } from './level';

const DEFAULT_SIDE = 8;
const DEFAULT_COLORS = 6;
const LONGEST_LIST = 256;

const invalid = (message: string): Failure => fail('invalid-config', message);

const withoutUndefined = <T extends object>(fields: T | undefined): Partial<T> =>
  Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;

function boardOf({ board, rows, cols }: Config): Result<Board> {
  const dealt = `${'. '.repeat(cols ?? DEFAULT_SIDE)}\n`.repeat(rows ?? DEFAULT_SIDE);
  const parsed = parseBoard(typeof board === 'object' ? board.join('\n') : (board ?? dealt), 'config.board');
  if (!parsed.ok) return parsed;
  const { layout, codes } = parsed.value;
  for (const [field, given] of [
    ['rows', rows],
    ['cols', cols],
  ] as const) {
    if (given && given !== layout[field])
      return invalid(`config.${field} is ${given}, but the board has ${layout[field]}`);
  }
  const matched = layout.cells.find((cell) => inLine(codes, layout.stride, cell, codes[cell] & COLOR));
  if (matched === undefined) return parsed;
  return fail('invalid-board', `config.board, ${nameOf(layout.places[matched])} is already in a match`);
}

function colorsOf(config: Config, { layout, codes }: Board): Result<number> {
  const colors = config.colors ?? Math.max(DEFAULT_COLORS, ...codes.map((code) => code & COLOR));
  const allowed = `config.colors allows only a to ${COLORS[colors - 1]}`;
  const stray = layout.cells.find((cell) => (codes[cell] & COLOR) > colors);
  if (stray !== undefined) {
    const color = COLORS[(codes[stray] & COLOR) - 1];
    return fail('invalid-board', `config.board, ${nameOf(layout.places[stray])} is ${color}, but ${allowed}`);
  }
  const goal = (config.goals ?? []).findIndex((each) => each.type === 'color' && COLORS.indexOf(each.color) >= colors);
  return goal < 0 ? ok(colors) : invalid(`config.goals[${goal}].color is never dealt: ${allowed}`);
}

function cycleOf({ gravity = 'down' }: Config): { cycle: readonly Direction[]; every: number } {
  if (typeof gravity === 'string') return { cycle: [gravity], every: 1 };
  const { cycle, every } = gravity;
  // A cycle that repeats itself is cut to its first period.
  const repeatsAfter = (steps: number): boolean =>
    cycle.every((each, at) => each === cycle[(at + steps) % cycle.length]);
  const period = cycle.findIndex((_, index) => repeatsAfter(index + 1)) + 1;
  return { cycle: cycle.slice(0, period), every: period > 1 ? every : 1 };
}

/** The path to a list that is far too long. The schema would read every item of it before it said so. */
function overlongList(value: unknown, depth: number): string | undefined {
  if (Array.isArray(value)) return value.length > LONGEST_LIST ? '' : undefined;
  for (const [field, inner] of depth && value instanceof Object ? Object.entries(value) : []) {
    const path = overlongList(inner, depth - 1);
    if (path !== undefined) return `.${field.slice(0, 40)}${path}`;
  }
  return undefined;
}

export function readLevel(input: Config, version: number = VERSION): Result<Level> {
  const overlong = overlongList(input, 2);
  if (overlong) return invalid(`config${overlong} has too many items`);
  const checked = validate(configSchema, input, 'config', 'invalid-config');
  if (!checked.ok) return checked;
  const config = checked.value;
  const { moves, milestones, goals = [], arrivals = [] } = config;
  if (milestones && !moves) return invalid('config.milestones needs config.moves, the limit that it extends');
  const board = boardOf(config);
  if (!board.ok) return board;
  const colors = colorsOf(config, board.value);
  if (!colors.ok) return colors;

  const { cycle, every: turnEvery } = cycleOf(config);
  const flows: Flow[] = [];
  for (const direction of cycle) {
    const planned = flows.find((flow) => flow.direction === direction);
    const flow = planned ? ok(planned) : planFlow(board.value.layout, direction);
    if (!flow.ok) return flow;
    flows.push(flow.value);
  }
  const specials = withoutUndefined(config.specials);
  const scoring = { ...DEFAULT_SCORING, ...withoutUndefined(config.scoring) };
  const { layout, codes, tiles } = board.value;
  const hasRewards = Object.keys(specials).length > 0;
  const hasObstacles = arrivals.length > 0 || codes.some(obstacleOn);
  return ok({
    version,
    layout,
    codes,
    tiles,
    colors: colors.value,
    moves,
    milestones,
    goals,
    specials,
    flows,
    turnEvery,
    arrivals,
    scoring,
    hasRewards,
    hasObstacles,
  });
}
