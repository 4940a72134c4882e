import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue } from '../src/replay/fair-queue';
import { limitTime } from '../src/replay/time-limit';
import { CLAIM_RULES, claim, errorOf, lines, secretOf } from './support/client';
import { scratch } from './support/folders';
import { start, startProcess } from './support/servers';

/** A game whose replay holds its thread until it is released. */
function heldGame(score: number) {
  const [started, until] = [join(scratch, randomUUID()), join(scratch, randomUUID())];
  return {
    record: claim(score, { started, until }),
    started: () => vi.waitUntil(() => existsSync(started), { timeout: 30_000, interval: 5 }),
    release: () => writeFileSync(until, ''),
  };
}

test('long replays delay no reader, nor a writer while a worker is free', async () => {
  const { send, call, entries } = await start({ workers: 2 });
  const [first, second] = [heldGame(3), heldGame(2)];
  const slow = [send('Ann', first.record)];
  await first.started();
  expect((await send('Cy', claim(1))).status).toBe(201);
  slow.push(send('Bob', second.record));
  await second.started();

  const { id } = (await call('POST', '/lists', { body: claim(0) })).body.allTime;
  expect(lines(await entries(id))).toEqual(['1 Cy 1']);
  first.release();
  second.release();
  await Promise.all(slow);
  expect(lines(await entries(id))).toEqual(['1 Ann 3', '2 Bob 2', '3 Cy 1']);
});

test('the time limit ends a replay, and the game waiting behind it is then ranked', async () => {
  const { send } = await start({ limits: { replayMs: 1000 } });
  const endless = heldGame(9);
  const rejected = send('Ann', endless.record);
  await endless.started();
  const waiting = await send('Bob', claim(1));
  expect(errorOf(await rejected)).toMatch(/^422 replay-time-limit: .*1000 ms/);
  expect(waiting.body.lists.allTime.rank).toBe(1);
});

test('an address that holds every worker delays no other, and is served last', async () => {
  const { call } = await start({ workers: 2, proxies: 1 });
  const sendFrom = (address: string, record) =>
    call('POST', '/scores', {
      headers: { 'X-Forwarded-For': address },
      body: { player: secretOf(randomUUID()), name: 'Ann', record },
    });
  const held = Array.from({ length: 8 }, () => heldGame(1));
  const slow = [];
  for (const [index, game] of held.entries()) {
    slow.push(sendFrom('192.0.2.1', game.record));
    if (index < 2) await game.started();
  }
  for (const address of ['192.0.2.2', '192.0.2.3']) expect((await sendFrom(address, claim(2))).status).toBe(201);

  const second = heldGame(1);
  slow.push(sendFrom('192.0.2.2', second.record));
  await second.started();
  const last = sendFrom('192.0.2.3', claim(2));
  held[0].release();
  expect((await last).status).toBe(201);
  for (const game of [...held, second]) game.release();
  expect((await Promise.all(slow)).map(({ status }) => status)).toEqual(Array(9).fill(201));
});

test.skipIf(process.platform === 'win32')('a pause of the process does not count against a replay', async () => {
  const { send, child } = await startProcess(['--db', ':memory:', '--rules', CLAIM_RULES, '--workers', '1']);
  const held = heldGame(1);
  const answer = send('Ann', held.record);
  await held.started();
  child.kill('SIGSTOP');
  await sleep(2200);
  child.kill('SIGCONT');
  await sleep(100);
  held.release();
  expect((await answer).status).toBe(201);
});

test.for([
  ['has a processor to itself', 1, 0, 1000],
  ['is blocked', 0, 0, 1000],
  ['waits for a processor for three parts in four', 0.25, 0.75, 3850],
])('the time limit of a thread that %s', ([, running, waiting, expected]) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const began = Date.now();
  const elapsed = () => Date.now() - began;
  const onOver = vi.fn(elapsed);
  limitTime(1000, () => ({ ranMs: elapsed() * running, waitedMs: elapsed() * waiting }), onOver);
  vi.advanceTimersByTime(10_000);
  expect(onOver.mock.results.map(({ value }) => value)).toEqual([expect.closeTo(expected, -1)]);
});

test('rules that throw, leak memory or give no score cost only that game', async () => {
  const { send, log } = await start();
  for (const record of [claim(1, { throws: 'a bug' }), claim(1, { leaks: true }), claim('many')]) {
    expect(errorOf(await send('Ann', record))).toMatch(/^422 rules-failed/);
  }
  expect(log).toEqual(['a bug', 'memory', 'finite score'].map((cause) => expect.stringContaining(cause)));
  expect((await send('Ann', claim(1))).status).toBe(201);
});

test('a full queue answers 503 at once', async () => {
  const { send } = await start({ limits: { waitingReplays: 1 } });
  const held = heldGame(1);
  const running = send('Ann', held.record);
  await held.started();
  const more = [send('Bob', claim(1)), send('Cy', claim(1))];
  const rejected = await Promise.race(more);
  expect([errorOf(rejected), rejected.headers.get('retry-after')]).toEqual([expect.stringMatching(/^503 busy/), '2']);
  held.release();
  expect((await Promise.all([running, ...more])).map(({ status }) => status).sort()).toEqual([201, 201, 503]);
});

test('closing lets a game under way be ranked', async () => {
  const { send, server } = await start();
  const held = heldGame(1);
  const answer = send('Ann', held.record);
  await held.started();
  const closed = server.close();
  held.release();
  expect((await answer).status).toBe(201);
  await closed;
});

test('clients take turns, and the one with most waiting loses a place', () => {
  const queue = new FairQueue<string>(4);
  const dropped = ['a1', 'a2', 'a3', 'a4', 'b1', 'a5', 'c1'].flatMap((item) => queue.add(item[0], item) ?? []);
  expect(dropped).toEqual(['a4', 'a5', 'a3']);
  expect(Array.from({ length: 5 }, () => queue.take())).toEqual(['a1', 'b1', 'c1', 'a2', undefined]);
});
