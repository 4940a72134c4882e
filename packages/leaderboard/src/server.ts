import { loadAllowList } from './allow-list/load';
import { createApp } from './http/app';
import type { Services } from './http/handlers';
import { type Listener, listen } from './http/listen';
import { Metrics } from './metrics';
import { type ServerOptions, type Settings, settingsOf } from './options';
import { startRulesRunner } from './replay/rules-runner';
import { watchOutages } from './store/outages';

export interface Server {
  /** Why scores could not be stored when it started, if they could not. `GET /health` tells the present state. */
  readonly errorAtStart?: string;
  /** The routes, to mount in another server. `env` is @hono/node-server's, and gives the client's address. */
  readonly fetch: (request: Request, env?: object) => Response | Promise<Response>;
  /** Listens on 127.0.0.1 unless told otherwise, and on a free port for 0. Gives the address. */
  listen(port?: number, host?: string): Promise<string>;
  /** Finishes the requests under way on its ports, then ends the workers and leaves the database. */
  close(): Promise<void>;
}

async function startServices(settings: Settings): Promise<Services> {
  const metrics = new Metrics();
  const runner = await startRulesRunner(settings, metrics);
  try {
    const allowList = settings.allow === undefined ? undefined : await loadAllowList(settings.allow, runner);
    const database = await watchOutages(settings, runner.isReplaying);
    metrics.gauge('database_writable', 'Whether the last write succeeded', () => Number(database.isWritable()));
    return { settings, runner, database, metrics, allowList };
  } catch (error) {
    await runner.close();
    throw error;
  }
}

/** Loads the rules, and opens and migrates the database. It throws if the options, a module or the database is wrong. */
export async function createServer(options: ServerOptions = {}): Promise<Server> {
  const services = await startServices(settingsOf(options));
  const { settings, runner, database } = services;
  const { fetch } = createApp(services);
  const listeners: Listener[] = [];
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    const { replayMs, databaseMs } = settings.limits;
    await Promise.all(listeners.map((listener) => listener.close(replayMs + databaseMs)));
    await Promise.all([runner.close(), database.close()]);
  }

  return {
    errorAtStart: database.errorAtStart,
    fetch,
    async listen(port = 0, host = '127.0.0.1') {
      const listener = await listen(fetch, port, host);
      listeners.push(listener);
      return listener.url;
    },
    close: () => (closed ??= close()),
  };
}
