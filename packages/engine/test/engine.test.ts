import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { canonicalJson, fail, parseJson, Random, unwrap, validate } from '../src/index';

describe('Random', () => {
  it.each([
    [0, [1684164658, 3653269916, 2939563536]],
    [1, [1580013426, 350525680, 3524174333]],
    [4294967295, [3950124170, 4293442868, 1302505678]],
  ])('is pinned for seed %i', (seed, expected) => {
    const random = new Random(seed);
    expect(expected.map(() => random.next())).toEqual(expected);
  });

  it('has a pinned shuffle', () => {
    expect(new Random(7).shuffle([0, 1, 2, 3, 4, 5])).toEqual([2, 3, 1, 0, 4, 5]);
  });

  it('carries on from its state', () => {
    const random = new Random(5);
    random.next();
    expect(new Random(random.state).next()).toBe(random.next());
  });

  it('spreads evenly below a limit', () => {
    const random = new Random(3);
    const counts = [0, 0, 0, 0, 0, 0];
    for (let draw = 0; draw < 60_000; draw++) counts[random.below(6)]++;
    for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(300);
  });
});

describe('validate', () => {
  const schema = z.strictObject({
    rows: z.int().check(z.maximum(16)),
    goals: z.optional(z.array(z.strictObject({ type: z.enum(['score', 'tiles']) })).check(z.maxLength(2))),
  });

  it.each([
    [{}, 'config.rows is missing'],
    [{ rows: 1.5 }, 'config.rows must be a whole number'],
    [{ rows: 17 }, 'config.rows must be at most 16'],
    [{ rows: 8, row: 1 }, 'config has an unknown field "row"'],
    [{ rows: 8, goals: [{ type: 'x' }] }, 'config.goals[0].type must be "score" or "tiles"'],
    [{ rows: 8, goals: Array(3).fill({ type: 'score' }) }, 'config.goals must have at most 2 items'],
    [null, 'config must be an object'],
  ])('names the error in %j', (input, message) => {
    expect(validate(schema, input, 'config', 'invalid-config')).toEqual(fail('invalid-config', message));
  });
});

it('stops at the first item of a wrong type, and survives very many that are out of range', () => {
  const schema = z.object({ list: z.array(z.int().check(z.minimum(0))) });
  const errorFor = (item) => validate(schema, { list: Array(200_000).fill(item) }, 'save', 'invalid-save');
  expect(errorFor(null)).toEqual(fail('invalid-save', 'save.list[0] must be a number'));
  expect(errorFor(-1)).toMatchObject({ error: { code: 'invalid-save' } });
});

it('reads JSON after a byte-order mark', () => {
  expect(unwrap(parseJson('\uFEFF{"a":1}\r\n', 'pack', 'invalid-pack'))).toEqual({ a: 1 });
});

it('throws the message from unwrap', () => {
  expect(() => unwrap(fail('blocked', 'B is blocked'))).toThrow('B is blocked');
});

it('orders keys at every depth', () => {
  expect(canonicalJson({ b: [{ d: 1, c: 2 }], a: null })).toBe('{"a":null,"b":[{"c":2,"d":1}]}');
});
