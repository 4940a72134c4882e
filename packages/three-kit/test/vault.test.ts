import { describe, expect, test } from 'vitest';
import { fail, ok, type Result } from '../src/rules';
import { blockedTab, FakeStorage } from './fake-storage';

const KEY = 'puzzle:toy:count';
const asNumber = (data: unknown): Result<number> =>
  typeof data === 'number' ? ok(data) : fail('invalid-save', 'not a number');

test('an entry is versioned, outlives its tab, and belongs to one game', () => {
  const storage = new FakeStorage();
  storage.openTab().vault.write('count', 3);
  expect([...storage.items]).toEqual([[KEY, '{"format":1,"data":3}']]);
  expect(storage.openTab('other').vault.read('count', asNumber)).toBeUndefined();
  const { vault, errors } = storage.openTab();
  expect(vault.read('count', asNumber)).toBe(3);
  vault.remove('count');
  expect([storage.items.size, errors]).toEqual([0, []]);
});

test('with storage blocked it works from memory, and says so once', () => {
  const { vault, errors } = blockedTab();
  expect(vault.read('count', asNumber)).toBeUndefined();
  vault.write('count', 1);
  vault.write('count', 2);
  expect(vault.read('count', asNumber)).toBe(2);
  vault.remove('count');
  expect(vault.read('count', asNumber)).toBeUndefined();
  expect(errors).toEqual(['unavailable']);
});

test('a write that full storage refused is stored once there is room', () => {
  const storage = new FakeStorage();
  const { vault, errors } = storage.openTab();
  vault.write('count', 1);
  storage.full = true;
  vault.write('count', 2);
  expect([vault.read('count', asNumber), errors]).toEqual([2, ['unavailable']]);
  expect(storage.openTab().vault.read('count', asNumber)).toBe(1);
  storage.full = false;
  vault.write('other', 0);
  expect(storage.openTab().vault.read('count', asNumber)).toBe(2);
});

describe.each([
  ['damaged', ''],
  ['damaged', '{"format":1,"da'],
  ['damaged', 'null'],
  ['damaged', '{"format":1,"data":"three"}'],
  ['newer', '{"format":2,"shape":"unknown"}'],
])('the %s entry %j', (fault, text) => {
  test('is set aside intact', () => {
    const storage = new FakeStorage();
    storage.items.set(KEY, text);
    const { vault, errors } = storage.openTab();
    expect(vault.read('count', asNumber)).toBeUndefined();
    vault.write('count', 1);
    expect([storage.items.get(`${KEY}:aside:1`), vault.read('count', asNumber), errors]).toEqual([text, 1, [fault]]);
  });

  test('stays where it is if there was no room to copy it', () => {
    const storage = new FakeStorage();
    storage.items.set(KEY, text);
    storage.full = true;
    const { vault } = storage.openTab();
    vault.read('count', asNumber);
    storage.full = false;
    vault.remove('count');
    vault.write('count', 1);
    expect([[...storage.items], vault.read('count', asNumber)]).toEqual([[[KEY, text]], 1]);
  });
});

test('a write sets aside what it would cover, and keeps earlier copies', () => {
  const storage = new FakeStorage();
  const { vault } = storage.openTab();
  for (const text of ['broken', '{"format":2}', 'broken']) {
    storage.items.set(KEY, text);
    vault.write('count', 1);
  }
  expect(Object.fromEntries(storage.items)).toEqual({
    [KEY]: '{"format":1,"data":1}',
    [`${KEY}:aside:1`]: 'broken',
    [`${KEY}:aside:2`]: '{"format":2}',
  });
});

test('saving resumes when another tab has dealt with an entry that could not be copied', () => {
  const storage = new FakeStorage();
  storage.items.set(KEY, 'broken');
  storage.full = true;
  const { vault } = storage.openTab();
  vault.read('count', asNumber);
  storage.full = false;
  storage.openTab().vault.write('count', 1);
  storage.deliver();
  vault.write('count', 2);
  expect(storage.openTab().vault.read('count', asNumber)).toBe(2);
});

test('a watcher hears of other tabs of its own game only', () => {
  const storage = new FakeStorage();
  const { vault } = storage.openTab();
  const heard: string[] = [];
  vault.watch((name) => heard.push(name));
  vault.write('mine', 1);
  storage.openTab().vault.write('theirs', 1);
  storage.openTab('other').vault.write('foreign', 1);
  storage.deliver();
  vault.changedElsewhere(null);
  expect(heard).toEqual(['theirs']);
});
