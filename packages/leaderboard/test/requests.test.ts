import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { RateLimit } from '../src/http/rate-limit';
import { readName } from '../src/name';
import { claim, errorOf, secretOf } from './support/client';
import { createServer, start } from './support/servers';

const LIST = `/lists/${'a'.repeat(32)}`;

test('rejects a bad request with a code, and a message that names the cause', async () => {
  const { send, call, log } = await start({ limits: { moves: 3, bodyBytes: 100_000 } });
  const secret = secretOf('Ann');
  for (const [answer, expected] of [
    [call('POST', '/scores', { body: `{"player": ${secret}}` }), /^400 invalid-json: body is not JSON$/],
    [call('POST', '/scores'), /^400 invalid-json/],
    [call('POST', '/scores', { body: [] }), /^400 invalid-request: body must be an object/],
    [send('Ann', claim(1), { player: `${secret}0` }), /^400 invalid-request: body.player must be 32 hex digits$/],
    [send('Ann', undefined), /^400 invalid-request: body.record is missing/],
    [send('Ann', claim(1, { seed: -1 })), /^400 invalid-request: body.record.seed/],
    [send('Ann', { ...claim(1), config: undefined }), /^400 invalid-request: body.record.config is missing/],
    [send('Ann', { ...claim(1), moves: [1, 2, 3, 4] }), /^422 move-limit: .*limit of 3/],
    [send('Ann', claim(1), { pad: 'x'.repeat(100_000) }), /^413 body-limit: .*100000 bytes/],
    [send('x'.repeat(25), claim(1)), /^400 name-limit: .*24 characters/],
    [send('A\0n', claim(1)), /^400 invalid-name: .*U\+0000/],
    [call('POST', '/lists', { body: { rules: 'claim', version: 3, config: {} } }), /^422 unsupported-version/],
    [call('POST', '/lists', { body: { rules: 'claim', config: {} } }), /^400 invalid-request: body.version/],
    [call('GET', '/lists/top'), /^400 invalid-request: a list's id/],
    [call('GET', `${LIST}/records/abc`), /^400 invalid-request: the tag must be 6 to 32 hex digits/],
    [call('GET', `${LIST}?limit=0`), /^400 invalid-request: limit/],
    [call('GET', `${LIST}?limit=101`), /^400 page-limit: .*100/],
    [call('GET', `${LIST}?after=%00`), /^400 invalid-request: after/],
    [call('GET', `${LIST}?around=${secret}`), /^400 invalid-request: around must be "me"$/],
    [call('GET', `${LIST}?around=me&after=${'0'.repeat(29)}`), /^400 invalid-request: .*not both/],
    [call('GET', `${LIST}?around=me`), /^401 invalid-player/],
    [call('DELETE', '/player', { headers: { Authorization: 'Bearer me' } }), /^401 invalid-player/],
    [call('PATCH', '/player', { as: 'Ann', body: { name: ' ' } }), /^400 invalid-name/],
    [call('GET', '/scores'), /^404 not-found/],
  ]) {
    expect(errorOf(await answer)).toMatch(expected);
  }
  expect(log).toEqual([]);
});

test('takes a body with a byte-order mark or deep nesting, and limits one sent in chunks', async () => {
  const { call, url } = await start({ limits: { bodyBytes: 100_000 } });
  const body = JSON.stringify({ player: secretOf('Ann'), name: 'Ann', record: claim(1, { config: { deep: 0 } }) });
  for (const text of [`\ufeff${body}`, body.replace('"deep":0', `"deep":${'['.repeat(40_000)}${']'.repeat(40_000)}`)]) {
    expect((await call('POST', '/scores', { body: text })).status).toBe(201);
  }
  const inChunks = (text) =>
    fetch(`${url}/scores`, { method: 'POST', body: new Blob([text]).stream(), duplex: 'half' });
  expect((await inChunks(body)).status).toBe(201);
  expect((await inChunks(body.padEnd(100_001))).status).toBe(413);
});

test.for([
  ['  Zoe\u0308\n', 'Zoë'],
  ['👩🏽‍❤️‍💋‍👨🏿'.repeat(24), '👩🏽‍❤️‍💋‍👨🏿'.repeat(24)],
  ['می\u200cخواهم', 'می\u200cخواهم'],
  ['🇳🇿'.repeat(25), 'name-limit'],
  [`a${'\u0301'.repeat(400)}`, 'name-limit'],
  ['', 'invalid-name'],
  ['\u200b\u3164\u2800', 'invalid-name'],
  ['a\nb', 'invalid-name'],
  ['a\u009bb', 'invalid-name'],
  ['a\ud83d', 'invalid-name'],
  ['\u202eevil', 'invalid-name'],
])('reads name %#', ([typed, expected]) => {
  const name = readName(typed, 24);
  expect(name.ok ? name.value : name.error.code).toBe(expected);
});

test('a rate limit allows a burst, refills evenly and says how long to wait', () => {
  const limit = new RateLimit(7, 'writes');
  const burst = (now) => {
    for (let count = 0; count < 7; count++) expect(limit.take('a', now)).toBeUndefined();
    expect(limit.take('a', now)).toMatchObject({ status: 429, retryAfterSeconds: 9 });
  };
  burst(1000.1);
  expect([limit.take('b', 1000.1), limit.take('a', 10_000.1)]).toEqual([undefined, undefined]);
  expect(limit.take('a', 10_000.1).message).toContain('7 writes a minute');
  burst(1e6);
});

test('answers 429 with a Retry-After that a page can read, and counts reads apart', async () => {
  const { send, call } = await start({ limits: { writesPerMinute: 1 } });
  await send('Ann', claim(1));
  const rejected = await call('DELETE', '/player', { as: 'Bob', headers: { 'X-Forwarded-For': '127.0.0.9' } });
  expect(errorOf(rejected)).toMatch(/^429 rate-limit/);
  expect(rejected.headers.get('retry-after')).toMatch(/^[1-9]\d*$/);
  expect(rejected.headers.get('access-control-expose-headers')).toBe('Retry-After');
  expect(rejected.headers.get('access-control-allow-origin')).toBe('*');
  expect((await call('GET', LIST)).status).toBe(200);
});

test('behind a proxy, counts the address that the proxy saw, and an IPv6 network as one', async () => {
  const { call } = await start({ proxies: 1, limits: { readsPerMinute: 1 } });
  for (const [forwarded, status] of [
    ['127.0.0.2', 200],
    ['127.0.0.3', 200],
    ['127.0.0.4, 127.0.0.2', 429],
    ['::ffff:127.0.0.3', 429],
    ['2001:db8::1', 200],
    ['2001:db8::2', 429],
    ['2001:db8:0:1::1', 200],
    ['127.0.0.2:5678', 429],
    ['127.0.0.5:5678', 200],
    ['127.0.0.6:5678', 200],
  ]) {
    expect((await call('GET', LIST, { headers: { 'X-Forwarded-For': forwarded } })).status, forwarded).toBe(status);
  }
});

test('lets in only the origins that it is given', async () => {
  const { call } = await start({ origins: ['https://Games.example/city/'] });
  const preflight = async (Origin) => (await call('OPTIONS', '/player', { headers: { Origin } })).headers;
  expect(Object.fromEntries(await preflight('https://games.example'))).toMatchObject({
    'access-control-allow-origin': 'https://games.example',
    'access-control-allow-methods': expect.stringContaining('PATCH'),
    'access-control-allow-headers': expect.stringContaining('Authorization'),
  });
  expect((await preflight('https://other.example')).has('access-control-allow-origin')).toBe(false);
});

test('works mounted under a prefix', async () => {
  const app = new Hono().mount('/api/ranks', (await start()).server.fetch);
  const body = JSON.stringify({ player: secretOf('Ann'), name: 'Ann', record: claim(1) });
  const { lists } = await (await app.request('/api/ranks/scores', { method: 'POST', body })).json();
  expect(await (await app.request(`/api/ranks/lists/${lists.seed.id}?limit=1`)).json()).toMatchObject({ total: 1 });
  expect(await (await app.request('/api/ranks/health')).json()).toMatchObject({ status: 'ok', rules: { claim: 2 } });
});

test.for([
  [{ limits: { moves: 0 } }, 'options.limits.moves must be at least 1'],
  [{ database: 'x.db' }, 'unknown field "database"'],
  [{ origins: ['games.example'] }, 'an origin must look like'],
  [{ rules: ['@puzzle/merge-core', '@puzzle/merge-core'] }, 'also has the RULES "merge"'],
  [{ rules: ['node:path'] }, '"node:path": it exports no RULES'],
])('createServer rejects %j', async ([options, cause]) => {
  await expect(createServer({ db: ':memory:', ...options })).rejects.toThrow(cause);
});
