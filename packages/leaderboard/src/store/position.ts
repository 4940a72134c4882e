import type { Rank } from '@puzzle/engine';

/** How a game ended. */
export interface Outcome extends Rank {
  readonly lost: boolean;
}

const ARRIVAL_DIGITS = 12;
const SIGN_BIT = 1n << 63n;

/** An entry's place in its list, as text that sorts best first: 1 for a loss, then its score, then its arrival. */
export const POSITION = /^[01][0-9a-f]{28}$/;

/** The bits of any finite number, in hex that sorts as the numbers do. */
function sortable(value: number): string {
  const view = new DataView(new ArrayBuffer(8));
  // Adding 0 turns -0 into 0.
  view.setFloat64(0, value + 0);
  const bits = view.getBigUint64(0);
  return (bits & SIGN_BIT ? BigInt.asUintN(64, ~bits) : bits | SIGN_BIT).toString(16).padStart(16, '0');
}

export const positionOf = ({ score, better, lost }: Outcome, arrival: number): string =>
  (lost ? 1 : 0) + sortable(better === 'higher' ? -score : score) + arrival.toString(16).padStart(ARRIVAL_DIGITS, '0');

/** What tied positions share. It sorts after every better position and before all of them. */
export const resultOf = (position: string): string => position.slice(0, -ARRIVAL_DIGITS);

export const areTied = (a: string, b: string): boolean => resultOf(a) === resultOf(b);
