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
 * The version that a call of `create` or `configKey` asks for, given its arguments from `version` on.
 * `configs.map(create)` and `configs.map(configKey)` put an index or a list there, and mean the newest.
 */
export function versionArgument(newest: number, rest: readonly unknown[]): Result<number> {
  const [version = newest] = rest.length > 1 || Array.isArray(rest[0]) ? [] : rest;
  return checkVersion(newest, version, 'version');
}
