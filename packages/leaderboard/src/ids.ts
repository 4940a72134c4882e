import { createHash } from 'node:crypto';

/** The shape of a player's secret, a player's id and a list's id. */
export const ID = /^[0-9a-fA-F]{32}$/;

// Stored databases and clients' caches hold these ids, so what goes into one never changes.
const digest = (...parts: (string | number)[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** A secret is 128 random bits, which leaves a salt or a slow hash nothing to add. */
export const playerId = (secret: string): string => digest('player', secret.toLowerCase());

/** What a list ranks. */
export interface ListKey {
  readonly rules: string;
  readonly version: number;
  readonly configKey: string;
  /** Left out for the all-time list. */
  readonly seed?: number;
}

export const listId = ({ rules, version, configKey, seed }: ListKey): string =>
  digest('list', rules, version, configKey, seed ?? 'all');
