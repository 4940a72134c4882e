import { describe, expect, it } from 'vitest';
import { unwrap } from '../src/index';

export const versionsOf = ({ VERSION }) => Array.from({ length: VERSION }, (_, index) => index + 1);

/** What every rules core promises about versions. `config` must allow a first move. */
export function describeVersions(rules, config) {
  describe(`the ${rules.RULES} contract: versions`, () => {
    it.each(versionsOf(rules))('keeps version %i through a move, a save and a replay', (version) => {
      const start = unwrap(rules.create(config, 1, version));
      const [move] = rules.legalMoves(start);
      const moved = unwrap(rules.apply(start, move)).state;
      const loaded = unwrap(rules.deserialize(rules.serialize(moved)));
      const replayed = unwrap(rules.replay({ rules: rules.RULES, version, config, seed: 1, moves: [move] }));
      expect([start, moved, loaded, replayed].map((state) => state.version)).toEqual(Array(4).fill(version));
    });

    it('takes the newest by default', () => {
      expect(rules.create(config, 1)).toEqual(rules.create(config, 1, rules.VERSION));
      expect(rules.create(config, 1, undefined)).toEqual(rules.create(config, 1, rules.VERSION));
      expect(unwrap(rules.configKey(config))).toBe(unwrap(rules.configKey(config, { version: rules.VERSION })));
    });

    it.each([
      [rules.VERSION + 1, 'unsupported-version'],
      ...[0, -1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, '1', null, {}].map((each) => [each, 'invalid-version']),
    ])('rejects the version %o as %s, whatever the config', (version, code) => {
      const error = { code, message: expect.stringContaining('version') };
      for (const each of [config, { fromTheFuture: true }]) {
        expect(rules.create(each, 1, version).error).toEqual(error);
        expect(rules.configKey(each, { version }).error).toEqual(error);
      }
    });

    it('does not take the arguments of an array callback for a version', () => {
      const seeds = [0, 1, 2, 3];
      const configs = seeds.map(() => config);
      const games = seeds.map((seed) => unwrap(rules.create(config, seed)));
      expect(configs.map(rules.create).map(unwrap)).toEqual(games);
      expect(seeds.map(rules.create.bind(rules, config)).map(unwrap)).toEqual(games);
      const keys = seeds.map(() => rules.configKey(config));
      expect([configs.map(rules.configKey), Array.from(configs, rules.configKey)]).toEqual([keys, keys]);
    });
  });
}
