import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { claim, errorOf, secretOf } from './support/client';
import { start } from './support/servers';

const scoreFrom = (name: string) => JSON.stringify({ player: secretOf('Ann'), name, record: claim(1) });
const LARGE = 'x'.repeat(2_000_000);

/** Sends requests down one connection. Each gives its status, and whether the connection had been used before. */
function oneConnection(url: string) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  return async (method: string, path: string, body: string, { chunked = false, pauseMs = 0 } = {}) => {
    const sent = request(url + path, { agent, method, headers: chunked ? {} : { 'Content-Length': body.length } });
    const answered = once(sent, 'response');
    sent.write(body.slice(0, -10));
    await sleep(pauseMs);
    sent.end(body.slice(-10));
    const [response] = await answered;
    await text(response);
    return [response.statusCode, sent.reusedSocket];
  };
}

async function mounted(server) {
  const outer = serve({ fetch: new Hono().mount('/ranks', server.fetch).fetch, port: 0, hostname: '127.0.0.1' });
  await once(outer, 'listening');
  onTestFinished(() => outer.close());
  return `http://127.0.0.1:${outer.address().port}/ranks`;
}

test.for(['listening', 'mounted'])('a score is taken on the connection of a refused body, when %s', async (how) => {
  const { url, server } = await start();
  const ask = oneConnection(how === 'mounted' ? await mounted(server) : url);
  for (const [status, ...refused] of [
    [413, 'POST', '/scores', LARGE],
    [413, 'POST', '/scores', LARGE, { chunked: true }],
    [413, 'POST', '/lists', LARGE, { pauseMs: 600 }],
    [401, 'PATCH', '/player', LARGE],
    [404, 'POST', '/nowhere', LARGE],
  ]) {
    expect((await ask(...refused))[0]).toBe(status);
    expect(await ask('POST', '/scores', scoreFrom('Ann'))).toEqual([201, true]);
  }
});

test('a client that stops in the middle of a refused body is told that the connection ends', async () => {
  const sent = request(`${(await start()).url}/scores`, { method: 'POST', headers: { 'Content-Length': 2_000_000 } });
  sent.on('error', () => {}).write('{');
  const [{ statusCode, headers }] = await once(sent, 'response');
  sent.destroy();
  expect([statusCode, headers.connection]).toEqual([413, 'close']);
});

test('a body that is not UTF-8 is refused on every route, and changes no name', async () => {
  const { call, send, entries } = await start();
  const { id } = (await send('Ann', claim(1))).body.lists.allTime;
  for (const [method, path, body] of [
    ['POST', '/scores', Buffer.from(scoreFrom('Zoë'), 'latin1')],
    ['POST', '/scores', Buffer.from(`\ufeff${scoreFrom('Zoë')}`, 'utf16le')],
    ['PATCH', '/player', Buffer.from('{"name":"Zoë"}', 'latin1')],
    ['POST', '/lists', Buffer.from(JSON.stringify(claim(1, { config: { level: 'é' } })), 'latin1')],
  ]) {
    expect(errorOf(await call(method, path, { body, as: 'Ann' }))).toBe('400 invalid-json: body is not UTF-8');
  }
  expect(await entries(id)).toMatchObject([{ name: 'Ann' }]);
});
