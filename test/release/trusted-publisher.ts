import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';

const EXCHANGE = '/-/npm/v1/oidc/token/exchange/package/';
const ID_TOKEN = '/github/id-token';
const REQUEST_TOKEN = 'from-the-runner';

// The repository is private, so that pnpm does not go on to a signing service.
const idToken = [{ alg: 'none' }, { repository_visibility: 'private' }, 'unsigned']
  .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
  .join('.');

/** Adds what Verdaccio lacks for trusted publishing: GitHub's ID tokens, and npm's exchange of one for `token`. */
export function addTrustedPublishing(server: Server, url: string, token: string) {
  const trusted = new Set<string>();
  const [verdaccio] = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
    const path = decodeURIComponent(new URL(request.url ?? '', url).pathname);
    const bears = (secret: string) => request.headers.authorization === `Bearer ${secret}`;
    const answer = (allowed: boolean, body: object) =>
      response
        .writeHead(allowed ? 200 : 404, { 'content-type': 'application/json' })
        .end(JSON.stringify(allowed ? body : { message: 'not trusted' }));
    if (path === ID_TOKEN) answer(bears(REQUEST_TOKEN), { value: idToken });
    else if (path.startsWith(EXCHANGE)) answer(bears(idToken) && trusted.has(path.slice(EXCHANGE.length)), { token });
    else verdaccio(request, response);
  });
  return {
    /** The packages that have a trusted publisher. */
    trusted,
    /** What GitHub gives a job that has `id-token: write`. */
    jobEnv: {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      ACTIONS_ID_TOKEN_REQUEST_URL: new URL(ID_TOKEN, url).href,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
    },
  };
}
