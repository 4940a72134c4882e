import { fail, ok, type Result } from '@puzzle/engine';

/** The longest emoji take 15 code units. Without a cap, one character could carry any number of accents. */
const UNITS_A_CHARACTER = 16;

/** Controls, halves of a pair, line breaks, and the signs that would reorder the text round a name. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A name as it is stored and shown: trimmed, composed (NFC) and otherwise as it was typed. */
export function readName(typed: string, maxLength: number): Result<string> {
  const tooLong = fail('name-limit', `name is over the limit of ${maxLength} characters`);
  const trimmed = typed.trim();
  // Before normalising, which is quadratic in a run of accents.
  if (trimmed.length > maxLength * UNITS_A_CHARACTER) return tooLong;
  const [forbidden] = FORBIDDEN.exec(trimmed) ?? [];
  if (forbidden) {
    const code = forbidden.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return fail('invalid-name', `name must not have U+${code}, which is not printable`);
  }
  if (!VISIBLE.test(trimmed)) return fail('invalid-name', 'name must have a visible character');
  const name = trimmed.normalize('NFC');
  return [...segmenter.segment(name)].length > maxLength ? tooLong : ok(name);
}
