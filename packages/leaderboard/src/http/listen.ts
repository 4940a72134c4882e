import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';

export interface Listener {
  readonly url: string;
  /** Lets the requests under way finish, for up to `graceMs`. */
  close(graceMs: number): Promise<void>;
}

export async function listen(
  fetch: (request: Request, env: object) => Response | Promise<Response>,
  port: number,
  host: string,
): Promise<Listener> {
  const server = createServer(getRequestListener(fetch));
  await once(server.listen(port, host), 'listening');
  let underWay = 0;
  // A browser opens connections ahead of need, which Node would wait on as if they were requests.
  const hangUpIfDone = (): void => {
    if (!server.listening && !underWay) server.closeAllConnections();
  };
  server.on('request', (_request, response) => {
    underWay++;
    response.on('close', () => {
      underWay--;
      hangUpIfDone();
    });
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(graceMs) {
      const closed = once(server.close(), 'close');
      const timer = setTimeout(() => server.closeAllConnections(), graceMs);
      hangUpIfDone();
      await closed;
      clearTimeout(timer);
    },
  };
}
