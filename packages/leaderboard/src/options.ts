import { availableParallelism } from 'node:os';
import { unwrap, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { DEFAULT_LIMITS, HIGHEST_LIMIT, LIMIT_NAMES, type Limits, lowestLimit } from './limits';

export interface ServerOptions {
  /** The games to rank: package names, paths or file URLs of modules. The three `@puzzle` cores by default. */
  readonly rules?: readonly (string | URL)[];
  /** An SQLite file, `:memory:` or a `postgres://` URL. By default `DATABASE_URL`, or else `leaderboard.db`. */
  readonly db?: string;
  /** The path or file URL of an allow-list, whose games alone are then ranked. Any game is, by default. */
  readonly allow?: string | URL;
  /** The origins whose pages may call the server. Any, by default. */
  readonly origins?: readonly string[];
  /** How many proxies in front of the server add to `X-Forwarded-For`. With 0, the default, it is ignored. */
  readonly proxies?: number;
  /** Threads for replays: one a core by default, from 2 to 8. One more is kept for addresses with none running. */
  readonly workers?: number;
  readonly limits?: Partial<Limits>;
  /** Told of errors on the server's side, a line each. `console.error` by default. */
  readonly log?: (line: string) => void;
}

export type Settings = Required<Omit<ServerOptions, 'allow' | 'limits'>> &
  Pick<ServerOptions, 'allow'> & { readonly limits: Required<Limits> };

export const MAX_PROXIES = 10;
export const MAX_WORKERS = 64;

const CORES = ['@puzzle/match3-core/with-mechanics', '@puzzle/merge-core', '@puzzle/slide-core'];

const whole = (min: number, max: number): z.ZodMiniOptional<z.ZodMiniInt> =>
  z.optional(z.int().check(z.minimum(min), z.maximum(max)));

const optionsSchema = z.strictObject({
  rules: z.optional(z.array(z.union([z.string(), z.instanceof(URL)])).check(z.minLength(1))),
  db: z.optional(z.string()),
  allow: z.optional(z.union([z.string(), z.instanceof(URL)])),
  origins: z.optional(z.array(z.string())),
  proxies: whole(0, MAX_PROXIES),
  workers: whole(1, MAX_WORKERS),
  limits: z.optional(
    z.strictObject(Object.fromEntries(LIMIT_NAMES.map((name) => [name, whole(lowestLimit(name), HIGHEST_LIMIT)]))),
  ),
  log: z.optional(z.custom((value) => typeof value === 'function', 'must be a function')),
});

export const defaultDatabase = (): string => process.env.DATABASE_URL || 'leaderboard.db';

/** As a browser sends it, so that a closing slash or a page's whole address still matches. */
function originOf(address: string): string {
  if (address === '*') return address;
  const url = URL.parse(address);
  if (!url?.host) throw new Error(`an origin must look like https://games.example, not "${address}"`);
  return `${url.protocol}//${url.host}`;
}

/** Checks the options, and fills in the defaults. */
export function settingsOf(options: ServerOptions): Settings {
  unwrap(validate(optionsSchema, options, 'options', 'invalid-options'));
  const limits = { ...DEFAULT_LIMITS };
  for (const name of LIMIT_NAMES) limits[name] = options.limits?.[name] ?? limits[name];
  return {
    rules: options.rules ?? CORES,
    db: options.db ?? defaultDatabase(),
    allow: options.allow,
    origins: (options.origins ?? ['*']).map(originOf),
    proxies: options.proxies ?? 0,
    // At least two, so that one long replay holds up no other.
    workers: options.workers ?? Math.min(8, Math.max(2, availableParallelism())),
    limits,
    log: options.log ?? console.error,
  };
}
