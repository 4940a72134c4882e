import { SPECIALS, type SpecialName } from '../piece';
import { COLOR, GEM, isClearer, KIND, ROW, SPECIAL } from './code';

/** `code` must be a special's. */
export const specialOf = (code: number): SpecialName => SPECIALS[(code & SPECIAL) / ROW - 1];

export const bitsOf = (special: SpecialName): number => (SPECIALS.indexOf(special) + 1) * ROW;

/** A gem made into a special. A colour clearer has no colour, and where specials are tapped none has. */
export const withSpecial = (code: number, bits: number, tapped: boolean): number =>
  (tapped || isClearer(bits) ? code & ~COLOR : code) | bits;

/** Whether a gem has yet to be given its colour. */
export const isUndealt = (code: number, tapped: boolean): boolean =>
  (code & (KIND | COLOR)) === GEM && !isClearer(code) && !(tapped && code & SPECIAL);
