import { plural, t } from '@lingui/core/macro';
import { fail, ok, type Result } from '@puzzle/engine';
import { errorInWords } from './error-words';

// These are the ranking server's rules. A first name is taken with no network, so the server cannot be asked.
const MAX_LENGTH = 24;
const UNITS_A_CHARACTER = 16;
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

// Firefox before 125 cannot count characters as the server does, so there the server alone counts them.
const isTooLong = (name: string): boolean =>
  name.length > MAX_LENGTH * UNITS_A_CHARACTER ||
  (Boolean(Intl.Segmenter) && [...new Intl.Segmenter().segment(name)].length > MAX_LENGTH);

/** A typed name as the server will keep it, or why the server would refuse it. */
export function checkName(typed: string): Result<string> {
  const name = typed.trim().replace(/\s+/g, ' ').normalize('NFC');
  if (!name) return fail('invalid-name', t`Type a name.`);
  if (FORBIDDEN.test(name) || !VISIBLE.test(name)) return fail('invalid-name', errorInWords({ code: 'invalid-name' }));
  if (!isTooLong(name)) return ok(name);
  return fail(
    'name-limit',
    plural(MAX_LENGTH, { one: 'A name has at most # character.', other: 'A name has at most # characters.' }),
  );
}
