// Games verified a second on SQLite, beside another build of the server: tsx bench/against.ts OTHER/dist/cli.js
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playCity, sender } from './games';
import { CLIENTS, underLoad } from './measure';
import { Resources } from './resources';

/** Enough for a list to have levels of spans, and for the code to be compiled. */
const WARM_UP_GAMES = 1500;
const ROUNDS = 15;

const [other] = process.argv.slice(2);
if (!other) throw new Error('give the cli.js of the build to compare with');

const cities = Array.from({ length: 101 }, (_, seed) => playCity(seed));
const resources = new Resources();
try {
  const senders = [];
  for (const script of [pathToFileURL(resolve(other)).href, '../dist/cli.js']) {
    const flags = ['--json', '--port', '0', '--max-writes-per-minute', '0', '--db', await resources.newDatabase()];
    const send = sender(await resources.serve(script, ...flags), cities);
    const client = async (): Promise<void> => {
      for (let sent = 0; sent < WARM_UP_GAMES; sent += CLIENTS) await send();
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    senders.push(send);
  }
  const [theirs, ours] = await underLoad(senders, ROUNDS);
  for (const [label, { perSecond, p95 }] of Object.entries({ 'The other build': theirs, 'This build': ours })) {
    console.log(`${label.padEnd(16)} ${perSecond.toFixed(0)} games a second, p95 ${p95.toFixed(1)} ms`);
  }
  console.log(`${'Ratio'.padEnd(16)} ${(ours.perSecond / theirs.perSecond).toFixed(2)}×`);
} finally {
  await resources.close();
}
