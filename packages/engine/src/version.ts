import { fail, ok, type Result } from './result';

/** A version of rules that a core whose latest is `newest` can play. The caller knows it as `name`. */
export function checkVersion(newest: number, version: unknown, name: string): Result<number> {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    return fail('invalid-version', `${name} must be a whole number from 1`);
  }
  if (version > newest) return fail('unsupported-version', `${name} is ${version}, and the newest known is ${newest}`);
  return ok(version);
}

/**
 * The version that `create` is asked for, given its arguments after the seed. As an array's callback, `create`
 * gets the array among them, and then the newest version is meant.
 */
export function versionArgument(newest: number, ...rest: unknown[]): Result<number> {
  const [version = newest] = rest.some(Array.isArray) ? [] : rest;
  return checkVersion(newest, version, 'version');
}

/** A record, a state or anything else that names a version of the rules. */
export interface Versioned {
  readonly version: number;
}

/** The version that `configKey` is asked for. An array callback's index names none. */
export const versionIn = (newest: number, game?: Versioned): Result<number> => versionArgument(newest, game?.version);
