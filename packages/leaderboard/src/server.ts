import { createApp } from './http/app';
import { type Listener, listen } from './http/listen';
import { type ServerOptions, settingsOf } from './options';
import { startRulesRunner } from './replay/rules-runner';
import { watchOutages } from './store/outages';

export interface Server {
  /** The routes, to mount in another server. `env` is @hono/node-server's, and gives the client's address. */
  readonly fetch: (request: Request, env?: object) => Response | Promise<Response>;
  /** Listens on 127.0.0.1 unless told otherwise, and on a free port for 0. Gives the address. */
  listen(port?: number, host?: string): Promise<string>;
  /** Finishes the requests under way on its ports, then ends the workers and leaves the database. */
  close(): Promise<void>;
}

/** Loads the rules, and opens and migrates the database. It throws if the options, a module or the database is wrong. */
export async function createServer(options: ServerOptions = {}): Promise<Server> {
  const settings = settingsOf(options);
  const runner = await startRulesRunner(settings);
  const database = await watchOutages(settings).catch(async (error: unknown) => {
    await runner.close();
    throw error;
  });
  const { fetch } = createApp(settings, runner, database);
  const listeners: Listener[] = [];
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    const { replayMs, databaseMs } = settings.limits;
    await Promise.all(listeners.map((listener) => listener.close(replayMs + databaseMs)));
    await Promise.all([runner.close(), database.close()]);
  }

  return {
    fetch,
    async listen(port = 0, host = '127.0.0.1') {
      const listener = await listen(fetch, port, host);
      listeners.push(listener);
      return listener.url;
    },
    close: () => (closed ??= close()),
  };
}
