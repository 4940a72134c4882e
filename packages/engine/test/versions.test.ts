import { describe, expect, it } from 'vitest';
import { replayWith, unwrap } from '../src/index';
import { describeContract } from './contract';
import { rules } from './toy-core';

const recordOf = (version) => ({ rules: 'walk', version, config: {}, seed: 0, moves: [{ by: 3 }, { by: 3 }] });

describeContract(rules, {
  configs: { 'the default': {}, 'a long walk': { target: 20 } },
  candidates: () => [0, 1, 2, 3, 4].map((by) => ({ by })),
  rebuild: ([[at]], [{ by }]) => [[at + by]],
});

describe('a core with two versions', () => {
  it('replays a record by the rules and defaults of its own version', () => {
    expect(unwrap(rules.replay(recordOf(1)))).toMatchObject({ version: 1, status: 'won', cost: 2 });
    expect(unwrap(rules.replay(recordOf(2)))).toMatchObject({ version: 2, status: 'playing', cost: 4 });
  });

  it('plays on from an old save by the old rules', () => {
    const loaded = unwrap(rules.deserialize(rules.serialize(unwrap(rules.create({}, 0, 1)))));
    expect(unwrap(rules.apply(loaded, { by: 3 })).state.cost).toBe(1);
  });

  it('keys a config by the defaults of the version', () => {
    expect([1, 2].map((version) => unwrap(rules.configKey({}, { version })))).toEqual(['0 to 6', '0 to 9']);
  });
});

it('replays with a core whose create takes no version', () => {
  const plain = { ...rules, VERSION: 1, create: (config, seed) => rules.create(config, seed, 1) };
  expect(unwrap(replayWith(plain, recordOf(1))).status).toBe('won');
  expect(replayWith(plain, recordOf(2)).error.code).toBe('unsupported-version');
});
