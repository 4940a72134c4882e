import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A relay to the test database, which can be taken away without stopping PostgreSQL under other tests. */
export async function relayTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let silencer: string | undefined;
  const relay = createServer((near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.on('close', () => far.destroy());
    near.on('data', (data) =>
      silencer && data.includes(silencer) ? near.removeAllListeners('data') : far.write(data),
    );
    far.pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address();
  function stop() {
    relay.close();
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(stop);
  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${port}` }).href,
    stop,
    restart: () => once(relay.listen(port, '127.0.0.1'), 'listening'),
    /** A connection that sends this text hears nothing more. */
    fallSilentAt(text?: string) {
      silencer = text;
    },
  };
}
