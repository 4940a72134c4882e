import type { Rank } from '@puzzle/engine';

/** How a game ended. */
export interface Outcome extends Rank {
  readonly lost: boolean;
}

const ARRIVAL_DIGITS = 12;
const SIGN_BIT = 1n << 63n;

/** An entry's place in its list, as text that sorts best first: its result, then its arrival. */
export const POSITION = /^[01][0-9a-f]{28}$/;

/** The bits of any finite number, in hex that sorts as the numbers do. */
function sortable(value: number): string {
  const view = new DataView(new ArrayBuffer(8));
  // Adding 0 turns -0 into 0.
  view.setFloat64(0, value + 0);
  const bits = view.getBigUint64(0);
  return (bits & SIGN_BIT ? BigInt.asUintN(64, ~bits) : bits | SIGN_BIT).toString(16).padStart(16, '0');
}

/** Where lower is better, losing quickly would be the way to the top, so every loss comes after every win. */
const resultKey = ({ score, better, lost }: Outcome): string =>
  better === 'higher' ? `0${sortable(-score)}` : `${lost ? 1 : 0}${sortable(score)}`;

export const positionOf = (outcome: Outcome, arrival: number): string =>
  resultKey(outcome) + arrival.toString(16).padStart(ARRIVAL_DIGITS, '0');

export const areTied = (a: string, b: string): boolean => a.slice(0, -ARRIVAL_DIGITS) === b.slice(0, -ARRIVAL_DIGITS);
