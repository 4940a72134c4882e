import type { Token } from './mechanic';

/** A token whose state is a number from 1 to `most`. It follows the sign, and 1 may be left out. */
export const countToken = (sign: string, most = 1): Token<number> => ({
  sign,
  read: (text) => (text === '' ? 1 : /^[1-9]\d*$/.test(text) && Number(text) <= most ? Number(text) : undefined),
  write: (count) => (count === 1 ? '' : String(count)),
});
