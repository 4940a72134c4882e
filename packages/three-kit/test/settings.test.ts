import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { ok } from '../src/rules';
import { Settings } from '../src/saves/settings';
import { blockedTab, FakeStorage, type Tab } from './fake-storage';

const settingsIn = ({ vault }: Tab): Settings => new Settings(vault, signal(false));
const volumesOf = ({ volumes }: Settings): number[] => [volumes.music.value, volumes.effects.value];

test('sound and vibration start on, and quality automatic', () => {
  const settings = settingsIn(new FakeStorage().openTab());
  expect(Math.min(...volumesOf(settings))).toBeGreaterThan(0);
  expect(settings.current.value).toMatchObject({ vibration: true, quality: 'auto' });
  expect([settings.isOn('tilt'), settings.isOn('tilt', true)]).toEqual([false, true]);
});

test('mute is remembered, and keeps the volumes for later', () => {
  const storage = new FakeStorage();
  settingsIn(storage.openTab()).change({ music: 0.2, effects: 0.4, muted: true });
  const settings = settingsIn(storage.openTab());
  expect(volumesOf(settings)).toEqual([0, 0]);
  settings.change({ muted: false });
  expect(volumesOf(settings)).toEqual([0.2, 0.4]);
});

test.each(['de', 'tlh', 7, null])('a language of %s is kept, and so are the other settings', (language) => {
  const tab = new FakeStorage().openTab();
  tab.vault.write('settings', { music: 0.2, language });
  const settings = settingsIn(tab);
  settings.change({ effects: 0.4 });
  expect([settings.current.value.language, volumesOf(settings), tab.errors]).toEqual([language, [0.2, 0.4], []]);
});

test('reduced motion follows the system until it is set', () => {
  const system = signal(false);
  const settings = new Settings(new FakeStorage().openTab().vault, system);
  settings.change({ music: 0 });
  expect(settings.reducedMotion.value).toBe(false);
  system.value = true;
  expect(settings.reducedMotion.value).toBe(true);
  settings.change({ reducedMotion: false });
  expect(settings.reducedMotion.value).toBe(false);
});

test('two tabs keep each other’s choices', () => {
  const storage = new FakeStorage();
  const [one, two] = [settingsIn(storage.openTab()), settingsIn(storage.openTab())];
  one.change({ quality: 'low' });
  one.setSwitch('tilt', true);
  two.setSwitch('grid', true);
  storage.deliver();
  for (const { current } of [one, two]) {
    expect(current.value).toMatchObject({ quality: 'low', switches: { tilt: true, grid: true } });
  }
});

test('a setting from a later release survives a change', () => {
  const tab = new FakeStorage().openTab();
  tab.vault.write('settings', { language: 'cy' });
  settingsIn(tab).change({ muted: true });
  expect(tab.vault.read('settings', ok)).toEqual({ language: 'cy', muted: true });
});

test('a volume out of range is never used', () => {
  const tab = new FakeStorage().openTab();
  tab.vault.write('settings', { effects: 40 });
  expect([settingsIn(tab).volumes.effects.value, tab.errors]).toEqual([1, ['damaged']]);
});

test('with storage blocked, choices last as long as the page', () => {
  const settings = settingsIn(blockedTab());
  settings.change({ music: 0.2 });
  settings.change({ effects: 0.4 });
  expect(volumesOf(settings)).toEqual([0.2, 0.4]);
});

test('a game starts from the settings of another, until one is changed', () => {
  const storage = new FakeStorage();
  const other = storage.openTab('other');
  other.vault.write('settings', { music: 0.2, muted: true, fromLater: 'x' });
  const tab = storage.openTab();
  const settings = settingsIn(tab);
  expect([settings.current.value, tab.vault.names()]).toMatchObject([{ music: 0.2, muted: true }, []]);
  settings.change({ muted: false });
  settingsIn(other).change({ music: 1 });
  expect(tab.vault.read('settings', ok)).toEqual({ music: 0.2, muted: false, fromLater: 'x' });
  expect([volumesOf(settingsIn(tab)), volumesOf(settingsIn(other))]).toEqual([
    [0.2, 1],
    [0, 0],
  ]);
});

test('another game’s unreadable settings are neither used nor touched', () => {
  const storage = new FakeStorage();
  const entries = [
    ['puzzle:a:settings', '{"format":1,"data":{"effects":40}}'],
    ['puzzle:b:settings', '{"format":2,"data":{"effects":0}}'],
    ['puzzle:c:settings', '{"form'],
    ['puzzle:d:my-level:settings', '{"format":1,"data":{"effects":0}}'],
  ];
  for (const [key, text] of entries) storage.items.set(key, text);
  const tab = storage.openTab();
  expect([settingsIn(tab).volumes.effects.value, tab.errors, [...storage.items]]).toEqual([1, [], entries]);
});
