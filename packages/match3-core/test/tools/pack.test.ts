import { readFileSync } from 'node:fs';
import { jsonError } from '@puzzle/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { jsonSchema } from '../../scripts/json-schema';
import { parsePack, unwrap } from '../../src';
import { SAMPLER, SAMPLER_TEXT } from './sampler';

const level = (id, more = {}) => ({ id, name: 'Name', config: {}, ...more });
const pack = (levels, more = {}) => JSON.stringify({ name: 'Pack', levels, ...more });
const second = (more) => pack([level('a'), level('b', more)]);

describe('parsePack', () => {
  it('merges defaults by field, and scoring and specials one level deeper', () => {
    const defaults = {
      moves: 20,
      colors: 5,
      goals: [{ type: 'score', count: 9 }],
      scoring: { piece: 5, four: 7 },
      specials: { four: 'line' },
    };
    const config = { moves: 10, goals: [], scoring: { four: 1 }, specials: { five: 'clearer' } };
    const extras = { stars: [10, 20], tip: 'Go' };
    const merged = {
      moves: 10,
      colors: 5,
      goals: [],
      scoring: { piece: 5, four: 1 },
      specials: { four: 'line', five: 'clearer' },
    };
    expect(
      unwrap(parsePack(pack([level('a', { config, ...extras }), level('b')], { defaults, $schema: 'x' }))),
    ).toEqual({
      name: 'Pack',
      levels: [level('a', { config: merged, ...extras }), level('b', { config: defaults })],
    });
  });

  it('reads a file with a byte-order mark and Windows line ends', () => {
    expect(unwrap(parsePack(`\uFEFF${SAMPLER_TEXT.replaceAll('\n', '\r\n')}`))).toEqual(SAMPLER);
  });

  it.each([
    [second({ id: 'a' }), 'level 2 ("a"): id is already that of level 1'],
    [second({ id: 7 }), 'level 2: id must be text'],
    [second({ name: undefined }), 'level 2 ("b"): name is missing'],
    [second({ moves: 3 }), 'level 2 ("b"): it has an unknown field "moves"'],
    [second({ stars: [9, 1] }), 'level 2 ("b"): stars must have the lower score first'],
    [second({ stars: [1, 2, 3] }), 'level 2 ("b"): stars must have at most 2 items'],
    [second({ config: { scoring: 4 } }), 'level 2 ("b"): config.scoring must be an object'],
    [
      second({ config: { board: ['. . . .', '. . ? .', '. . . .', '. . . .'] } }),
      'level 2 ("b"): config.board, row 1, column 2',
    ],
    [pack([null]), 'level 1: it must be an object'],
    [pack([level('a')], { defaults: { moves: 0 } }), 'pack.defaults.moves must be at least 1'],
    [pack([]), 'pack.levels must have at least 1'],
    [pack(Array(501).fill(0)), 'pack.levels must have at most 500'],
    [' '.repeat(1_000_001), 'at most 1000000 characters'],
    ['['.repeat(100_000), 'line 1, column 100001'],
    ['{\r\n  "name": "A",\r\n}', 'line 3, column 1: no comma may come before }'],
    ['{\n  "name": "A"\n  "levels": []}', 'line 3, column 3: expected a comma or }'],
    ['{\n  // note\n}', 'line 2, column 3: expected a field name in double quotes, but found a comment'],
    ['{"name": “A”}', 'line 1, column 10: expected a value, but found U+201C'],
    ['{"name": "A\nB"}', 'line 1, column 10: this text has a line break'],
    ['{"name": "A", "name": "B"}', 'line 1, column 15: "name" is given twice'],
    [undefined, 'pack must be text'],
  ])('names the cause of error %#', (text, message) => {
    expect(parsePack(text).error.message).toContain(message);
  });

  it('agrees with JSON.parse on what is JSON', () => {
    const edit = fc.constantFrom('', ...'{}[],:"\\ \n0-.e\u00a0');
    fc.assert(
      fc.property(fc.json(), fc.nat(), edit, fc.nat(1), (json, position, inserted, removed) => {
        const at = position % (json.length + 1);
        const text = json.slice(0, at) + inserted + json.slice(at + removed);
        const error = jsonError(text);
        if (error === undefined) expect(() => JSON.parse(text)).not.toThrow();
        else if (!error.endsWith('given twice')) expect(() => JSON.parse(text)).toThrow();
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

it('ships the JSON Schema that `pnpm schema` writes', () => {
  expect(JSON.parse(readFileSync(new URL('../../pack.schema.json', import.meta.url), 'utf8'))).toEqual(jsonSchema());
});
