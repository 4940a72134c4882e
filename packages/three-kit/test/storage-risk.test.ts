import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { warnOfStorageRisk } from '../src/online/storage-risk';

afterEach(() => vi.unstubAllGlobals());

const answering = (granted) => ({ persist: async () => granted });

test.each([
  { when: 'the browser refuses', storage: answering(false), warns: true },
  { when: 'the browser cannot be asked', storage: undefined, warns: true },
  { when: 'the browser agrees', storage: answering(true), warns: false },
  { when: 'the game is installed', storage: answering(false), installed: true, warns: false },
  { when: 'two levels are won', storage: answering(false), bests: { a: 1, b: 1 }, warns: false },
  {
    when: 'a game with no levels has ended once',
    storage: answering(false),
    bests: { a: 1 },
    campaign: null,
    warns: true,
  },
])('when $when, the next board warns: $warns', async (setting) => {
  const { storage, installed = false, bests = { a: 1, b: 1, c: 1 }, campaign = {}, warns } = setting;
  vi.stubGlobal('navigator', { storage });
  vi.stubGlobal('matchMedia', () => ({ matches: installed }));
  const [game, add] = [signal({}), vi.fn()];
  const session = {
    get game() {
      return game.value;
    },
  };
  const play = async (next) => {
    game.value = next;
    await new Promise((resolve) => setTimeout(resolve));
    return add.mock.calls.length > 0;
  };
  const kit = { tips: { add }, progress: { data: { bests } }, lifetime: new AbortController().signal };
  warnOfStorageRisk({ kit, options: { session, catalogue: { campaign } } });
  expect([await play({}), await play({ outcome: {} }), await play({})]).toEqual([false, false, warns]);
});
