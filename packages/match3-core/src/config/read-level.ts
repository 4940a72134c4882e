import { type Failure, fail, ok, type Result, validate } from '@puzzle/engine';
import { COVER, OCCUPANT } from '../board/code';
import type { Direction } from '../piece';
import { type Flow, planFlow } from '../play/flow';
import { DEFAULT_SCORING } from '../play/scoring';
import { layoutError } from '../plug-in/game-view';
import { guarded } from '../plug-in/guarded';
import type { AnyMechanic } from '../plug-in/mechanic';
import { BUILT_IN, chooseRoster, FIRST_PLUG_IN, labelOf, type Roster, TILE } from '../plug-in/roster';
import { VERSION } from '../stamp';
import type { OpenConfig } from './config';
import { configSchema } from './config-schema';
import { type Level, type PlannedArrival, plugInRosters } from './level';
import { readBoard, readColors } from './read-board';

/** The plug-ins that configs may name. */
export type Available = readonly AnyMechanic[];

export const NO_PLUG_INS: Available = [];

const LONGEST_LIST = 256;

const invalid = (message: string): Failure => fail('invalid-config', message);

const withoutUndefined = <T extends object>(fields: T | undefined): Partial<T> =>
  Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;

function cycleOf({ gravity = 'down' }: OpenConfig): { cycle: readonly Direction[]; every: number } {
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

function planArrivals({ arrivals = [] }: OpenConfig, { mechanics }: Roster): Result<PlannedArrival[]> {
  const planned: PlannedArrival[] = [];
  for (const [index, arrival] of arrivals.entries()) {
    const slot = mechanics.findIndex(({ name }) => name === arrival.type);
    const { layer, token } = mechanics[slot];
    if (layer !== 'piece' && layer !== 'badge') return invalid(`config.arrivals[${index}].type is no piece or badge`);
    const { token: text = token.sign } = arrival;
    const state = text.startsWith(token.sign) && token.read(text.slice(token.sign.length));
    if (!state) return invalid(`config.arrivals[${index}].token is not how a board writes ${arrival.type}`);
    planned.push({ ...arrival, slot, state });
  }
  return ok(planned);
}

/** A plug-in that is at hand and that the config uses, but does not list. A record must name all that it needs. */
function unlistedError(config: OpenConfig, roster: Roster, available: Available): Failure | undefined {
  const types = [...(config.goals ?? []), ...(config.arrivals ?? [])].map(({ type }) => type);
  const isUsed = ({ name, token }: AnyMechanic): boolean =>
    (types.includes(name) && !roster.mechanics.some((listed) => listed.name === name)) ||
    (String(config.board).includes(token?.sign) &&
      !roster.mechanics.some((listed) => listed.token.sign === token.sign));
  const unlisted = available.find((each) => each && isUsed(each));
  return unlisted && invalid(`config.mechanics must list "${labelOf(unlisted)}", since the level uses it`);
}

function levelOf(config: OpenConfig, roster: Roster, version: number): Result<Level> {
  const { moves, milestones, goals = [], startSpecials = [] } = config;
  const boosters = { hammer: 0, swap: 0, shuffle: 0, moves: 0, ...withoutUndefined(config.boosters) };
  if (milestones && !moves) return invalid('config.milestones needs config.moves, the limit that it extends');
  if (boosters.moves && !moves) return invalid('config.boosters.moves needs config.moves, the limit that it extends');
  const board = readBoard(config, roster);
  if (!board.ok) return board;
  const colors = readColors(config, board.value);
  if (!colors.ok) return colors;
  const arrivals = planArrivals(config, roster);
  if (!arrivals.ok) return arrivals;

  const { layout, codes, stores } = board.value;
  const { cycle, every: turnEvery } = cycleOf(config);
  const flows: Flow[] = [];
  for (const direction of cycle) {
    const planned = flows.find((flow) => flow.direction === direction);
    const flow = planned ? ok(planned) : planFlow(layout, direction);
    if (!flow.ok) return flow;
    flows.push(flow.value);
  }
  const specials = withoutUndefined(config.specials);
  const level: Level = {
    version,
    plugIns: roster.mechanics.slice(FIRST_PLUG_IN).map(labelOf),
    layout,
    codes,
    stores,
    ...colors.value,
    moves,
    milestones,
    goals,
    specials,
    startSpecials: startSpecials.toSorted(),
    squares: specials.square !== undefined,
    tapped: config.firing === 'tap',
    boosters,
    stoppable: config.stoppable ?? false,
    flows,
    turnEvery,
    arrivals: arrivals.value,
    scoring: { ...DEFAULT_SCORING, ...withoutUndefined(config.scoring) },
    hasRewards: Object.keys(specials).length > 0,
    hasFloors: roster !== BUILT_IN || stores[TILE].some(Boolean),
    hasObstacles: roster !== BUILT_IN || arrivals.value.length > 0 || codes.some((code) => code & (OCCUPANT | COVER)),
  };
  if (roster !== BUILT_IN) plugInRosters.set(level, roster);
  const error = layoutError(level, level);
  return error ? fail('invalid-board', `config.board, ${error}`) : ok(level);
}

export function readLevel(input: OpenConfig, available: Available, version: number = VERSION): Result<Level> {
  const overlong = overlongList(input, 2);
  if (overlong) return invalid(`config${overlong} has too many items`);
  const roster = chooseRoster(input?.mechanics, available);
  if (!roster.ok) return roster;
  const config = validate(configSchema(available), input, 'config', 'invalid-config');
  if (!config.ok) return config;
  return (
    unlistedError(config.value, roster.value, available) ?? guarded(() => levelOf(config.value, roster.value, version))
  );
}
