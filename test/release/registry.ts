import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runServer } from 'verdaccio';
import { addTrustedPublishing } from './trusted-publisher';

/** Settings and credentials that could lead a publish to a real registry or a signing service. */
const OUTSIDE = /^(p?npm_|GITHUB_|GITLAB_|ACTIONS_|SIGSTORE_|NODE_AUTH_TOKEN$|CI$)/i;

/** Starts an empty Verdaccio on loopback. It has no uplink, so it passes nothing on. */
export async function startRegistry() {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-registry-'));
  const config = join(folder, 'config.yaml');
  writeFileSync(
    config,
    JSON.stringify({
      storage: './storage',
      auth: { htpasswd: { file: './htpasswd' } },
      uplinks: {},
      packages: { '@puzzle/*': { access: '$all', publish: '$authenticated' } },
      web: { enable: false },
      log: { type: 'stdout', level: 'fatal' },
    }),
  );
  const server: Server = await runServer(config);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `http://${host}/`;

  const signUp = await fetch(`${url}-/user/org.couchdb.user:rehearsal`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'rehearsal', password: crypto.randomUUID() }),
  });
  const { token } = await signUp.json();
  const npmrc = join(folder, 'npmrc');
  const signedOut = `registry=${url}\n@puzzle:registry=${url}\n`;
  const signIn = () => writeFileSync(npmrc, `${signedOut}//${host}/:_authToken=${token}\n`);
  signIn();

  return {
    url,
    ...addTrustedPublishing(server, url, token),
    signIn,
    signOut: () => writeFileSync(npmrc, signedOut),
    /** `env`, knowing this registry and no other. pnpm ignores `npm_config_*`, and Changesets reads only that. */
    pin: (env: NodeJS.ProcessEnv) => ({
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !OUTSIDE.test(name))),
      npm_config_registry: url,
      npm_config_userconfig: npmrc,
      npm_config_cache: join(folder, 'cache'),
      PNPM_CONFIG_REGISTRY: url,
      PNPM_CONFIG_NPMRC_AUTH_FILE: npmrc,
      // Else `pnpm run` reinstalls after a manifest changes, from a registry that has none of the dependencies.
      PNPM_CONFIG_VERIFY_DEPS_BEFORE_RUN: 'false',
      XDG_CONFIG_HOME: folder,
    }),
    /** The published manifests of a package, by version. */
    async versions(name: string) {
      const response = await fetch(url + name);
      return response.status === 404 ? {} : (await response.json()).versions;
    },
    stop() {
      server.closeAllConnections();
      server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
