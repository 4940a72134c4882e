import { HttpError } from '../http-error';

const MINUTE = 60_000;

/** A token bucket for each client: a minute's allowance may come at once, and it refills evenly. */
export class RateLimit {
  /** When each client's bucket will be full again. */
  readonly #fullAt = new Map<string, number>();
  #sweptAt = 0;

  constructor(
    private readonly perMinute: number,
    private readonly noun: string,
  ) {}

  /** Counts one request, or throws if it is over the limit. */
  take(client: string, now = performance.now()): void {
    if (!this.perMinute) return;
    if (now - this.#sweptAt > MINUTE) this.#sweep(now);
    const owed = Math.max(0, (this.#fullAt.get(client) ?? 0) - now) + MINUTE / this.perMinute;
    // Whole milliseconds, so that rounding errors cannot reject the last of an allowance.
    const waitMs = Math.floor(owed - MINUTE);
    if (waitMs > 0) {
      const message = `this address is over the rate limit of ${this.perMinute} ${this.noun} a minute`;
      throw new HttpError(429, 'rate-limit', message, Math.ceil(waitMs / 1000));
    }
    this.#fullAt.set(client, now + owed);
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [client, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(client);
  }
}
