import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { adopt, pickName, withdraw } from '../src/online/account';
import { RankingClient } from '../src/online/client';
import { ScoreSender } from '../src/online/score-sender';
import { Identity } from '../src/saves/identity';
import { Outbox } from '../src/saves/outbox';
import { FakeStorage } from './fake-storage';

const scoreOf = (deal, merit, moves = []) => ({
  deal,
  merit,
  record: { rules: 'toy', version: 1, config: {}, seed: merit, moves },
});
const place = { id: 'list', rank: 7 };
const taken = () => Response.json({ score: 1, lists: { allTime: place, seed: place } }, { status: 201 });
const refused = (status, code, headers?) => () =>
  Response.json({ error: { code, message: code } }, { status, headers });
const unreachable = () => Promise.reject(new TypeError('Failed to fetch'));
const done = () => new Response(null, { status: 204 });

/** The server gives these answers in turn, and then takes everything. */
function phone(...answers) {
  const requests = [];
  const start = Date.now();
  vi.stubGlobal('fetch', async (url, { method, body, headers }) => {
    const secret = headers.get('authorization')?.slice('Bearer '.length);
    requests.push({ at: Date.now() - start, url, method, secret, ...(body && JSON.parse(body)) });
    return (answers.shift() ?? taken)();
  });
  const { vault } = new FakeStorage().openTab();
  const [client, outbox, identity] = [new RankingClient('/ranks/'), new Outbox(vault), new Identity(vault)];
  return { requests, client, outbox, identity, sender: new ScoreSender(client, outbox, identity) };
}

async function named(...answers) {
  const device = phone(...answers);
  await pickName(device.identity, device.client, 'Ada');
  device.outbox.add(scoreOf('a', 1));
  return device;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('the outbox', () => {
  test('keeps the last game and the best of each deal', () => {
    const { outbox } = phone();
    for (const score of [scoreOf('a', 9), scoreOf('a', 2), scoreOf('b', 1), scoreOf('a', 3)]) outbox.add(score);
    expect(outbox.scores.map(({ deal, merit }) => deal + merit)).toEqual(['a3', 'b1', 'a9']);
  });

  test('lets the oldest go before it fills storage', () => {
    const { outbox } = phone();
    for (const deal of 'abc') outbox.add(scoreOf(deal, 1, Array(100_000).fill(1)));
    expect(outbox.scores.map(({ deal }) => deal)).toEqual(['c', 'b']);
  });
});

test('nothing is sent until a name is picked', async () => {
  const { requests, outbox, sender, identity, client } = phone();
  outbox.add(scoreOf('a', 1));
  await sender.flush();
  await pickName(identity, client, '  Ada   L ');
  expect(requests).toEqual([]);
  await sender.flush();
  expect(requests).toMatchObject([
    { url: '/ranks/scores', name: 'Ada L', player: expect.stringMatching(/^[0-9a-f]{32}$/) },
  ]);
  expect([outbox.scores, sender.answerTo(scoreOf('a', 1)).value.lists.allTime.rank]).toEqual([[], 7]);
});

test('a score outlasts errors that are not its own, with ever longer pauses', async () => {
  const hotelWifi = () => new Response('<h1>Log in</h1>');
  const proxy = () => new Response('Bad request', { status: 400 });
  const { requests, outbox, sender } = await named(unreachable, hotelWifi, proxy, refused(503, 'database-unavailable'));
  await sender.flush();
  await vi.advanceTimersByTimeAsync(60_000);
  const pauses = requests.slice(1).map(({ at }, index) => at - requests[index].at);
  expect(pauses.map((pause) => Math.floor(Math.log2(pause / 1000)))).toEqual([1, 2, 3, 4]);
  expect(outbox.scores).toEqual([]);
});

test.each([
  ['seconds', () => '90'],
  ['a date', () => new Date(Date.now() + 91_000).toUTCString()],
])('Retry-After in %s holds back even a new score', async (_name, header) => {
  const { requests, outbox, sender } = await named(refused(429, 'rate-limit', { 'retry-after': header() }));
  await sender.flush();
  outbox.add(scoreOf('b', 1));
  await sender.flush();
  await vi.advanceTimersByTimeAsync(89_000);
  expect(requests).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(3000);
  expect([requests.length, outbox.scores]).toEqual([3, []]);
});

test.each([
  ['illegal-move', []],
  ['unsupported-version', ['b']],
  ['not-allowed', ['b']],
  ['list-limit', ['b']],
  ['replay-time-limit', ['b']],
])('a game refused as %s holds up no other', async (code, kept) => {
  const { requests, outbox, sender } = await named(refused(422, code));
  outbox.add(scoreOf('b', 1));
  await sender.flush();
  await sender.flush();
  expect([requests.length, outbox.scores.map(({ deal }) => deal)]).toEqual([2, kept]);
});

test('a game that the server ran out of time on is sent again, a few times', async () => {
  const outOfTime = refused(422, 'replay-time-limit');
  const lucky = await named(outOfTime);
  await lucky.sender.flush();
  await vi.advanceTimersByTimeAsync(5000);
  expect([lucky.outbox.scores, lucky.sender.answerTo(scoreOf('a', 1)).ok]).toEqual([[], true]);

  const { requests, outbox, sender } = await named(...Array(9).fill(outOfTime));
  await sender.flush();
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect([requests.map(({ at }) => at / 1000), outbox.scores.length]).toEqual([[0, 5, 35, 335], 1]);
});

test('a banned player’s score is not sent again', async () => {
  const { requests, outbox, sender } = await named(refused(403, 'banned'));
  await sender.flush();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([requests.length, outbox.scores]).toEqual([1, []]);
});

test('a refused name is asked for again, and the score is kept', async () => {
  const { outbox, sender, identity } = await named(refused(400, 'invalid-name'));
  await sender.flush();
  expect([identity.player.name, sender.nameError.value, outbox.scores.length]).toEqual([
    undefined,
    'Type a name that others can read.',
    1,
  ]);
});

test('a name is counted in characters as people see them', async () => {
  const { identity, client } = phone();
  expect((await pickName(identity, client, 'x'.repeat(25))).error.code).toBe('name-limit');
  expect((await pickName(identity, client, ' ')).error.code).toBe('invalid-name');
  expect((await pickName(identity, client, '👩‍👩‍👧'.repeat(24))).ok).toBe(true);
});

test.each(['\u200b', '\u3164\u2800', 'A\u202eda'])('the unreadable name %j is refused at once', async (name) => {
  const { identity, client } = phone();
  expect([(await pickName(identity, client, name)).error.code, identity.player]).toEqual(['invalid-name', undefined]);
});

test('calls that come while a request hangs add one try between them', async () => {
  const hang = () => new Promise((_, reject) => setTimeout(reject, 15_000));
  const { requests, sender } = await named(hang, hang, hang);
  sender.flush();
  await vi.advanceTimersByTimeAsync(1);
  for (let call = 0; call < 5; call++) sender.flush();
  await vi.advanceTimersByTimeAsync(31_000);
  expect(requests).toHaveLength(2);
});

test('a new name stands only once the server has it', async () => {
  const { identity, client } = await named(unreachable, done);
  await pickName(identity, client, 'Bo');
  expect(identity.player.name).toBe('Ada');
  await pickName(identity, client, 'Bo');
  expect(identity.player.name).toBe('Bo');
});

test('leaving also deletes what was sent before another device’s player was adopted', async () => {
  const { identity, client, requests } = await named(done, done);
  const secrets = [identity.player.secret, 'f'.repeat(32)];
  adopt(identity, { secret: secrets[1], name: 'Bo', former: [] });
  await withdraw(identity, client);
  expect(requests).toMatchObject(secrets.map((secret) => ({ method: 'DELETE', secret })));
  expect(identity.player.name).toBeUndefined();
});
