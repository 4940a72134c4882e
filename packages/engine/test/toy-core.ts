// Walk to a target in steps of 1 to 3, at the lowest cost.
// Version 2 moves the default target from 6 to 9, and makes a step of 3 cost two.
import * as z from 'zod/mini';
import {
  checkSeed,
  fail,
  notAState,
  ok,
  readSave,
  replayWith,
  validate,
  versionArgument,
  withoutState,
} from '../src/index';

const DEFAULT_TARGETS = { 1: 6, 2: 9 };

const count = z.int().check(z.minimum(0));
const configSchema = z.strictObject({
  target: z.optional(count),
  board: z.optional(z.string().check(z.regex(/^\d+$/))),
});
const moveSchema = z.strictObject({ by: z.int() });
const saveSchema = z.object({ target: count, at: count, cost: count });

function stateOf({ version, target, at, cost }) {
  return { rules: 'walk', version, status: at < target ? 'playing' : 'won', target, at, cost };
}

const isState = (state) => state?.rules === 'walk';
const reading = (read, empty) => (state) => (isState(state) ? read(state) : withoutState(state, empty));

function readConfig(config, ...rest) {
  const version = versionArgument(rules.VERSION, ...rest);
  if (!version.ok) return version;
  const checked = validate(configSchema, config, 'config', 'invalid-config');
  if (!checked.ok) return checked;
  const { target = DEFAULT_TARGETS[version.value], board = '0' } = checked.value;
  return ok({ version: version.value, target, at: Number(board) });
}

export const rules = {
  RULES: 'walk',
  VERSION: 2,
  create(config, seed = 0, ...rest) {
    const start = readConfig(config, ...rest);
    if (!start.ok) return start;
    const checked = checkSeed(seed);
    return checked.ok ? ok(stateOf({ ...start.value, cost: 0 })) : checked;
  },
  configKey(config, game) {
    const start = readConfig(config, game?.version);
    return start.ok ? ok(`${start.value.at} to ${start.value.target}`) : start;
  },
  legalMoves: reading(({ at, target }) => [1, 2, 3].filter((by) => at + by <= target).map((by) => ({ by })), []),
  apply(state, move) {
    if (!isState(state)) return notAState(state);
    const checked = validate(moveSchema, move, 'move', 'invalid-move');
    if (!checked.ok) return checked;
    if (!rules.legalMoves(state).some(({ by }) => by === move.by)) return fail('illegal-move', 'no such step');
    const cost = state.cost + (state.version >= 2 && move.by === 3 ? 2 : 1);
    return ok({
      state: stateOf({ ...state, at: state.at + move.by, cost }),
      events: [{ type: 'walked', by: move.by }],
    });
  },
  serialize: reading(JSON.stringify, ''),
  deserialize(text) {
    const save = readSave(rules, saveSchema, text);
    return save.ok ? ok(stateOf(save.value)) : save;
  },
  replay: (record) => replayWith(rules, record),
  cells: reading(({ at }) => [[at]], []),
  rankOf: reading(({ cost }) => ({ score: cost, better: 'lower' }), { score: Infinity, better: 'lower' }),
  formatBoard: reading(({ at }) => String(at), ''),
};
