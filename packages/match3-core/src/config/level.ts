import { canonicalJson, type Failure, fail, ok, type Result, validate } from '@puzzle/engine';
import { COLOR } from '../board/code';
import { nameOf } from '../board/layout';
import { type Board, parseBoard } from '../board/parse-board';
import { writeBoard } from '../board/write-board';
import { type Flow, planFlow } from '../mechanics/flow';
import { supplyOf } from '../mechanics/goals';
import { inLine } from '../mechanics/lines';
import { obstacleOn } from '../mechanics/obstacles';
import { DEFAULT_SCORING } from '../mechanics/scoring';
import { COLORS, type Direction } from '../piece';
import {
  type Arrival,
  type Config,
  type Counted,
  configSchema,
  type Goal,
  type Milestones,
  type Scoring,
} from './config';

/** A checked config with its defaults filled in, and all that can be worked out before play. */
export interface Level extends Board {
  readonly colors: number;
  readonly moves?: number;
  readonly milestones?: Milestones;
  readonly goals: readonly Goal[];
  readonly specials: NonNullable<Config['specials']>;
  /** One for each step of gravity's cycle. */
  readonly flows: readonly Flow[];
  /** Moves between the steps. */
  readonly turnEvery: number;
  readonly arrivals: readonly Arrival[];
  readonly scoring: Scoring;
  // These let a plain level skip work.
  readonly hasRewards: boolean;
  readonly hasObstacles: boolean;
}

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

export function readLevel(input: Config): Result<Level> {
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

/** The one spelling of a level's config. A field at its default is left out, so that later fields change no key. */
export function configOf(level: Level): Config {
  const { layout, colors, moves, milestones, goals, specials, flows, turnEvery, arrivals } = level;
  const cycle = flows.map(({ direction }) => direction);
  const waves = [...level.scoring.waves];
  while (waves.length > 1 && waves[waves.length - 1] === waves[waves.length - 2] + level.scoring.waveStep) waves.pop();
  const tuned = Object.entries({ ...level.scoring, waves }).filter(
    ([field, value]) => String(value) !== String(DEFAULT_SCORING[field as keyof Scoring]),
  );
  const unlessEmpty = <T extends object>(value: T): T | undefined => (Object.keys(value).length ? value : undefined);
  return {
    board: writeBoard(layout, level),
    colors,
    moves,
    milestones,
    goals: unlessEmpty(goals),
    specials: unlessEmpty(specials),
    gravity: cycle.length > 1 ? { cycle, every: turnEvery } : cycle.find((direction) => direction !== 'down'),
    arrivals: unlessEmpty(arrivals),
    scoring: unlessEmpty(Object.fromEntries(tuned)),
  };
}

/** The same for configs that mean the same. The order of goals means nothing. */
export function configKey(config: Config): Result<string> {
  const level = readLevel(config);
  if (!level.ok) return level;
  const { goals, ...rest } = configOf(level.value);
  // Growth spreads, so all of it is not a number that is known beforehand.
  const counted = goals?.map((goal) =>
    goal.count || goal.type === 'growth' ? goal : { ...goal, count: supplyOf(level.value, goal.type as Counted) },
  );
  const sorted = counted?.sort((a, b) => (canonicalJson(a) < canonicalJson(b) ? -1 : 1));
  return ok(canonicalJson({ ...rest, goals: sorted }));
}
