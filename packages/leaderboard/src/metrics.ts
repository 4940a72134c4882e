import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const PREFIX = 'puzzle_leaderboard_';
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5];

/** Node's own figures. Their observers cannot be stopped, so all the servers of a process share them. */
let processRegistry: Registry | undefined;

/** One server's Prometheus metrics. No label holds anything that a client chose. */
export class Metrics {
  readonly #registry = new Registry();
  readonly contentType: string = this.#registry.contentType;

  readonly requestSeconds = this.#histogram('request_seconds', 'The time to answer a request', ['route', 'status']);
  readonly refusals = this.#counter('refusals_total', 'Answers that were errors', ['status', 'code']);
  readonly rateLimited = this.#counter('rate_limited_total', 'Requests over a rate limit', ['limit']);
  readonly games = this.#counter('games_total', 'Games that were ranked', ['rules']);
  readonly replaySeconds = this.#histogram('replay_seconds', 'The time that a replay held its thread', []);
  readonly replayWaitSeconds = this.#histogram('replay_wait_seconds', 'The time that a replay waited for a thread', []);

  /** Adds a figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: PREFIX + name,
      help,
      registers: [this.#registry],
      collect() {
        this.set(read());
      },
    });
  }

  text(): Promise<string> {
    if (!processRegistry) {
      processRegistry = new Registry();
      collectDefaultMetrics({ register: processRegistry });
    }
    return Registry.merge([this.#registry, processRegistry]).metrics();
  }

  #counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
    return new Counter({ name: PREFIX + name, help, labelNames, registers: [this.#registry] });
  }

  #histogram<Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> {
    return new Histogram({ name: PREFIX + name, help, labelNames, buckets: SECONDS, registers: [this.#registry] });
  }
}
