import { type Failure, fail, ok, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';

export interface SearchOptions {
  /** The most positions to hold, at 20 to 40 bytes each up to 8×8 and about 100 beyond. The default is 4,000,000, and the ceiling 60,000,000. */
  readonly maxStates?: number;
}

export const DEFAULT_MAX_STATES = 4_000_000;

/** Beyond this the tables would pass 2 GB. */
export const STATES_CEILING = 60_000_000;

export const limitShape = { maxStates: z.optional(z.int().check(z.minimum(1))) };

export const limitOf = ({ maxStates = DEFAULT_MAX_STATES }: SearchOptions): number =>
  Math.min(maxStates, STATES_CEILING);

const optionsSchema = z.strictObject(limitShape);

export function readLimit(options: SearchOptions): Result<number> {
  const checked = validate(optionsSchema, options, 'options', 'invalid-options');
  return checked.ok ? ok(limitOf(checked.value)) : checked;
}

export const overLimit = (maxStates: number): Failure =>
  fail('state-limit', `the search reached its limit of ${maxStates.toLocaleString('en')} positions`);
