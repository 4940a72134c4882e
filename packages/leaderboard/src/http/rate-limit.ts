import { HttpError } from '../http-error';
import type { Metrics } from '../metrics';
import type { Settings } from '../options';

const PERIOD_MS = { minute: 60_000, day: 86_400_000 };

/** A token bucket for each client: a period's allowance may come at once, and it refills evenly. */
export class RateLimit {
  /** When each client's bucket will be full again. */
  readonly #fullAt = new Map<string, number>();
  #sweptAt = 0;

  constructor(
    private readonly allowance: number,
    private readonly noun: string,
    private readonly period: keyof typeof PERIOD_MS = 'minute',
  ) {}

  /** Counts one request, or gives the error if it is over the limit. */
  take(client: string, now = performance.now()): HttpError | undefined {
    const { allowance, noun, period } = this;
    if (!allowance) return undefined;
    if (now - this.#sweptAt > PERIOD_MS.minute) this.#sweep(now);
    const owed = Math.max(0, (this.#fullAt.get(client) ?? 0) - now) + PERIOD_MS[period] / allowance;
    // Whole milliseconds, so that rounding errors cannot reject the last of an allowance.
    const waitMs = Math.floor(owed - PERIOD_MS[period]);
    if (waitMs > 0) {
      const message = `this address is over the rate limit of ${allowance} ${noun} a ${period}`;
      return new HttpError(429, 'rate-limit', message, Math.ceil(waitMs / 1000));
    }
    this.#fullAt.set(client, now + owed);
    return undefined;
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [client, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(client);
  }
}

/** Counts one use of a limit by a client, and gives the error if that is one too many. */
export type RateLimits = (limit: 'reads' | 'writes' | 'configs', client: string) => HttpError | undefined;

export function createRateLimits(limits: Settings['limits'], metrics: Metrics): RateLimits {
  const buckets = {
    reads: new RateLimit(limits.readsPerMinute, 'reads'),
    writes: new RateLimit(limits.writesPerMinute, 'writes'),
    configs: new RateLimit(limits.configsPerDay, 'new configs', 'day'),
  };
  // Prometheus sees no rise in a series that first appears at 1.
  for (const limit of Object.keys(buckets)) metrics.rateLimited.inc({ limit }, 0);
  return (limit, client) => {
    const error = buckets[limit].take(client);
    if (error) metrics.rateLimited.inc({ limit });
    return error;
  };
}
