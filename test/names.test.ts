import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../packages/leaderboard/src/limits';
import { readName } from '../packages/leaderboard/src/name';
import { checkName } from '../packages/three-kit/src/online/check-name';

const signs = [...'A李😀 \t\u0000\u0085\u00ad\u0301\u200b\u200d\u2028\u202e\u2066\u2800\u3164\ufe0f\ufeff', '\ud800'];
const runs = ['W'.repeat(23), '\u0301'.repeat(200)];

test('a game takes exactly the names that the server will, and spells them alike', () => {
  const typed = fc.string({ unit: fc.constantFrom(...signs, ...runs), maxLength: 4 });
  const check = (text: string) => {
    // A game mends spaces before it sends a name.
    const [game, server] = [checkName(text), readName(text.replace(/\s+/g, ' '), DEFAULT_LIMITS.nameLength)];
    expect(game.ok && game.value).toBe(server.ok && server.value);
  };
  fc.assert(fc.property(typed, check), { seed: 1, numRuns: 3000 });
});
