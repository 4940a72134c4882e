import { expect, test } from 'vitest';
import * as z from 'zod';
import { claim, secretOf } from './support/client';
import { start } from './support/servers';

test('the metrics count games, refusals, rate limits and replays, for each server apart', async () => {
  const [{ send, call, url }, other] = await Promise.all([start({ limits: { writesPerMinute: 2 } }), start()]);
  await other.send('Ann', claim(1));
  for (const record of [claim(1), claim(1, { status: 'playing' }), claim(1)]) await send('Ann', record);
  await call('GET', `/lists/${'a'.repeat(32)}`);
  await call('GET', '/nowhere');
  const response = await fetch(`${url}/metrics`);
  const text = await response.text();
  expect(response.headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
  expect(text.replaceAll('puzzle_leaderboard_', '').split('\n')).toEqual(
    expect.arrayContaining([
      'games_total{rules="claim"} 1',
      'refusals_total{status="422",code="unfinished"} 1',
      'refusals_total{status="429",code="rate-limit"} 1',
      'refusals_total{status="404",code="not-found"} 1',
      'rate_limited_total{limit="writes"} 1',
      'rate_limited_total{limit="reads"} 0',
      'replay_seconds_count 2',
      'replay_wait_seconds_count 2',
      'replays_waiting 0',
      'database_writable 1',
      'request_seconds_count{route="GET /lists/:id",status="200"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
});

test('the OpenAPI description fits what each route takes and gives', async () => {
  const { call, send, entries } = await start();
  const { paths, components } = (await call('GET', '/openapi.json')).body;
  const { id } = (await send('Bob', claim(2))).body.lists.allTime;
  const [{ tag }] = await entries(id);
  /** Strict, so that a field that the description lacks is an error. */
  function expectToFit(value, described) {
    const schema = described.content['application/json'].schema;
    const closed = JSON.stringify(schema.$ref ? components.schemas.Refused : schema, (_key, each) =>
      each?.properties && !each.additionalProperties ? { ...each, additionalProperties: false } : each,
    );
    expect(z.fromJSONSchema(JSON.parse(closed)).parse(value)).toEqual(value);
  }
  const asked = new Set(['get /metrics']);
  for (const [status, method, path, body, as] of [
    [201, 'post', '/scores', { player: secretOf('Ann'), name: 'Ann', record: claim(1) }],
    [422, 'post', '/scores', { player: secretOf('Ann'), name: 'Ann', record: claim(1, { version: 3 }) }],
    [200, 'post', '/lists', { rules: 'claim', version: 2, config: {}, seed: 1 }],
    [200, 'get', '/lists/{id}', undefined, 'Bob'],
    [200, 'get', '/lists/{id}/records/{tag}'],
    [204, 'patch', '/player', { name: 'Bo' }, 'Bob'],
    [200, 'get', '/player', undefined, 'Bob'],
    [201, 'post', '/scores', { player: secretOf('Bob'), name: 'Bob', record: claim(1), keepName: true }],
    [401, 'delete', '/player'],
    [204, 'delete', '/player', undefined, 'Bob'],
    [404, 'get', '/lists/{id}/records/{tag}'],
    [200, 'get', '/health'],
    [200, 'get', '/openapi.json'],
  ]) {
    const { requestBody, responses } = paths[path][method];
    if (body) expectToFit(body, requestBody);
    const url = `${path.replace('{id}', id).replace('{tag}', tag)}?limit=1`;
    const answer = await call(method.toUpperCase(), url, { body, as });
    expect([answer.status, status in responses]).toEqual([status, true]);
    if (status !== 204) expectToFit(answer.body, responses[status]);
    asked.add(`${method} ${path}`);
  }
  const described = Object.entries(paths).flatMap(([path, item]) => Object.keys(item).map((key) => `${key} ${path}`));
  expect(asked).toEqual(new Set(described));
});
