import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Random, unwrap } from '../src/index';
import { describeVersions, versionsOf } from './version-contract';

const SEEDS = [0, 1, 4294967295];
const NONSENSE = [undefined, null, 7, Number.NaN, 'text', [], [1, 2], true, () => 0];

function expectError(result) {
  expect(result).toEqual({
    ok: false,
    error: { code: expect.stringMatching(/^[a-z]+(-[a-z]+)*$/), message: expect.stringMatching(/\w/) },
  });
  return result.error;
}

function watchWarnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn;
}

/**
 * What every rules core promises.
 *
 * - `configs`: named configs to play.
 * - `candidates(state)`: well-formed moves, among them every legal one and some that are not.
 * - `rebuild(cells, events)`: the next board from the last one and the events alone.
 * - `takeState`: the names of the core's other exports whose first argument is a state.
 * - `identify(move)`: the same text for two spellings of one move.
 */
export function describeContract(
  rules,
  { configs, candidates, rebuild, identify = JSON.stringify, turns = 25, takeState = [] },
) {
  function play(config, seed, version = rules.VERSION) {
    const random = new Random(seed);
    const steps = [];
    let state = unwrap(rules.create(config, seed, version));
    while (steps.length < turns && state.status === 'playing' && rules.legalMoves(state).length) {
      const move = random.pick(rules.legalMoves(state));
      const step = unwrap(rules.apply(state, move));
      steps.push({ before: state, move, after: step.state, events: step.events });
      state = step.state;
    }
    return { config, seed, version, steps, end: state };
  }

  const recordOf = ({ config, seed, version, steps }) => ({
    rules: rules.RULES,
    version,
    config,
    seed,
    moves: steps.map(({ move }) => move),
  });

  const cases = versionsOf(rules).flatMap((version) => Object.entries(configs).map((named) => [version, ...named]));

  describe.each(cases)(`the ${rules.RULES} contract, version %i: %s`, (version, _name, config) => {
    let played: ReturnType<typeof play>[] | undefined;
    const games = () => (played ??= SEEDS.map((seed) => play(config, seed, version)));
    function steps() {
      const all = games().flatMap((game) => game.steps);
      expect(all.length).toBeGreaterThan(0);
      return all;
    }

    it('takes exactly the legal moves', () => {
      for (const state of [...steps().map(({ before }) => before), ...games().map(({ end }) => end)]) {
        const legal = rules.legalMoves(state).map((move) => identify(move));
        const taken = candidates(state).filter((move) => rules.apply(state, move).ok);
        expect([...new Set(taken.map((move) => identify(move)))].sort()).toEqual(legal.sort());
        if (state.status !== 'playing') expect(legal).toEqual([]);
      }
    });

    it('leaves its input alone', () => {
      for (const { before, move, after } of steps()) {
        const state = unwrap(rules.deserialize(rules.serialize(before)));
        const seen = () => [rules.serialize(state), structuredClone(rules.cells(state)), JSON.stringify(move)];
        const untouched = seen();
        expect(rules.serialize(unwrap(rules.apply(state, move)).state)).toBe(rules.serialize(after));
        expect(seen()).toEqual(untouched);
      }
    });

    it('round-trips saves', () => {
      for (const { after } of steps()) {
        const loaded = unwrap(rules.deserialize(rules.serialize(after)));
        expect(loaded).toMatchObject({ rules: rules.RULES, version, status: after.status });
        expect(rules.cells(loaded)).toEqual(rules.cells(after));
        expect(rules.rankOf(loaded)).toEqual(rules.rankOf(after));
        expect(rules.legalMoves(loaded)).toEqual(rules.legalMoves(after));
      }
    });

    it('replays a record to the end of live play', () => {
      for (const game of games()) {
        const record = JSON.parse(JSON.stringify(recordOf(game)));
        expect(rules.serialize(unwrap(rules.replay(record)))).toBe(rules.serialize(game.end));
      }
    });

    it('rebuilds the board from events', () => {
      for (const { before, after, events } of steps()) {
        expect(rebuild(structuredClone(rules.cells(before)), structuredClone(events))).toEqual(rules.cells(after));
      }
    });

    it('accepts its own board text', () => {
      const board = rules.formatBoard(unwrap(rules.create(config, 1, version)));
      expect(rules.formatBoard(unwrap(rules.create({ ...config, board }, 2, version)))).toBe(board);
    });

    it('keys a config whatever the order of its fields', () => {
      const reversed = Object.fromEntries(Object.entries(config).reverse());
      expect(unwrap(rules.configKey(reversed, { version }))).toBe(unwrap(rules.configKey(config, { version })));
    });
  });

  describeVersions(rules, Object.values(configs)[0]);

  describe(`the ${rules.RULES} contract: bad input`, () => {
    const [config] = Object.values(configs);
    const start = () => unwrap(rules.create(config));

    it('gives each config its own key', () => {
      const keys = Object.values(configs).map((each) => unwrap(rules.configKey(each)));
      expect(new Set(keys).size).toBe(keys.length);
    });

    it('names an unknown config field', () => {
      expect(expectError(rules.create({ ...config, colour: 3 })).message).toContain('colour');
      expect(expectError(rules.configKey({ ...config, colour: 3 })).message).toContain('colour');
    });

    it.each([-1, 1.5, 2 ** 32, '1', null, Number.NaN])('rejects the seed %s', (seed) => {
      expect(expectError(rules.create(config, seed)).code).toBe('invalid-seed');
    });

    it('says how to make a seed from the time', () => {
      expect(expectError(rules.create(config, 1_800_000_000_000)).message).toContain('Date.now() >>> 0');
    });

    it.each([
      ['a result', () => rules.create(config), 'unwrap('],
      ['a failed result', () => rules.create(null), 'unwrap('],
      ['a step', () => unwrap(rules.apply(start(), rules.legalMoves(start())[0])), 'step.state'],
      ['the value of a failed result', () => undefined, 'must be a value from create'],
    ])('says what to do when given %s for a state', (_what, mistake, advice) => {
      const warn = watchWarnings();
      for (const name of ['legalMoves', 'apply', 'serialize', 'cells', 'rankOf', 'formatBoard', ...takeState]) {
        warn.mockClear();
        rules[name](start());
        expect(warn, name).not.toHaveBeenCalled();
        const error = rules[name](mistake())?.error;
        if (error) expect(error.code, name).toBe('invalid-state');
        expect(error ? [error.message] : warn.mock.calls.flat(), name).toEqual([expect.stringContaining(advice)]);
      }
    });

    it.each([null, -1, 'x'])('rejects a save or a config with a list of 130,000 times %j', (item) => {
      const list = Array(130_000).fill(item);
      const save = JSON.parse(rules.serialize(start()));
      for (const field of Object.keys(save).filter((key) => Array.isArray(save[key]))) {
        expectError(rules.deserialize(JSON.stringify({ ...save, [field]: list })));
      }
      for (const field of [...Object.keys(config), 'board']) expectError(rules.create({ ...config, [field]: list }));
    });

    it('rejects nonsense', () => {
      for (const input of NONSENSE) {
        expectError(rules.create(input));
        expectError(rules.configKey(input));
        expectError(rules.apply(start(), input));
        expectError(rules.apply(input, rules.legalMoves(start())[0]));
        expectError(rules.deserialize(input));
        expectError(rules.replay(input));
      }
    });

    it('never throws on a save, a move or a config with one field spoiled', () => {
      const uses = [
        [JSON.parse(rules.serialize(start())), (save) => rules.deserialize(JSON.stringify(save))],
        [rules.legalMoves(start())[0], (move) => rules.apply(start(), move)],
        [config, (spoiled) => rules.create(spoiled)],
        [recordOf(play(config, 1)), (record) => rules.replay(record)],
      ];
      const property = fc.property(fc.constantFrom(...uses), fc.nat(), fc.jsonValue(), ([good, use], at, value) => {
        const fields = [...Object.keys(good), 'board'];
        const result = use({ ...good, [fields[at % fields.length]]: value });
        if (!result.ok) expectError(result);
      });
      fc.assert(property, { seed: 1, numRuns: 400 });
    });

    it('throws from no export but unwrap', () => {
      watchWarnings();
      const odd = [...NONSENSE, 1n, Symbol('odd'), { rules: rules.RULES }];
      const save = JSON.parse(rules.serialize(start()));
      for (const [name, use] of Object.entries(rules)) {
        if (typeof use !== 'function' || name === 'unwrap') continue;
        // `undefined` asks for a default, which can be a long search.
        for (const value of odd.filter((each) => each !== undefined)) {
          for (const args of [
            [value, value],
            [save, value],
            [start(), value],
            [config, value],
          ]) {
            expect(() => use(...args), name).not.toThrow();
          }
        }
      }
    });

    it('rejects a save cut short', () => {
      expect(expectError(rules.deserialize(rules.serialize(start()).slice(0, -9))).code).toBe('invalid-save');
    });

    it('tells a newer version from other rules', () => {
      const save = JSON.parse(rules.serialize(start()));
      const record = recordOf(play(config, 1));
      for (const [stamp, code] of [
        [{ version: rules.VERSION + 1 }, 'unsupported-version'],
        [{ rules: 'draughts' }, 'wrong-rules'],
      ]) {
        expect(expectError(rules.deserialize(JSON.stringify({ ...save, ...stamp }))).code).toBe(code);
        expect(expectError(rules.replay({ ...record, ...stamp })).code).toBe(code);
      }
    });

    it('says which move of a record is rejected', () => {
      const record = {
        ...recordOf(play(config, 1)),
        moves: [rules.legalMoves(unwrap(rules.create(config, 1)))[0], {}],
      };
      expect(expectError(rules.replay(record)).message).toContain('moves[1]');
    });
  });
}
