import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { packText } from '../src/page/packed-text';
import { writeReplayLink } from '../src/replay/replay-link';
import { Replays } from '../src/replay/replays';
import { unwrap } from '../src/rules';
import { toyTurns } from './toy-turns';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.stubEnv('TZ', 'UTC');
  vi.setSystemTime(new Date('2027-03-01T12:00Z'));
});
afterEach(() => vi.useRealTimers().unstubAllEnvs().unstubAllGlobals());

const recordOf = (moves, seed = 5) => ({ rules: 'toy', version: 1, config: { target: 9 }, seed, moves });

function setUp(more = {}, hooks = {}) {
  const page = toyTurns(hooks);
  const { session, turns, catalogue } = page;
  const kit = { ...page, lifetime: new AbortController().signal };
  const replays = new Replays({ kit, options: { session, turns, catalogue, ...more } });
  const watch = async (moves) => {
    replays.watch(unwrap(await replays.find('c', recordOf(moves))));
    return replays.player.value;
  };
  return { ...page, replays, watch };
}

describe('a replay', () => {
  test('plays to its end on the game’s own view, stores nothing, and gives the board back', async () => {
    const { watch, playAll, pass, log, screens, session, storage } = setUp();
    const heard = vi.fn();
    for (const hook of ['onFinish', 'onPlay', 'onOpen']) session[hook](heard);
    await playAll(1);
    heard.mockClear();
    const [stored, own] = [new Map(storage.items), session.game];
    const player = await watch([3, 3, 3]);
    await pass(5000);
    expect([player.isOver, session.game.state.status, screens.top]).toEqual([true, 'won', 'replay']);
    screens.back();
    expect(log.slice(2)).toEqual(['show 0', 'play 0 to 3', 'play 3 to 6', 'play 6 to 9', 'show 1']);
    expect(session.game).toBe(own);
    expect([storage.items, heard.mock.calls, screens.top]).toEqual([stored, [], undefined]);
  });

  test('that is closed in mid-move plays no more, and the player’s own game goes on', async () => {
    const { watch, pass, playAll, screens, moves, log } = setUp();
    await watch([3, 3, 3]);
    await pass(1160);
    screens.back();
    await playAll(2);
    await pass(3000);
    expect([log.slice(1), moves()]).toEqual([['show 0', 'play 0 to 3', 'show 0', 'play 0 to 2'], [2]]);
  });

  test('comes back to the result that it was opened from', async () => {
    const { replays, playAll, pass, screens, session } = setUp();
    await playAll(3, 3, 3);
    replays.watch(unwrap(replays.ofLastGame()));
    await pass(1500);
    screens.back();
    expect([screens.top, session.game.outcome.stars]).toEqual(['result', 3]);
  });

  test('pauses, steps, goes back, starts again, and pauses under another dialog', async () => {
    const { watch, pass, session, screens } = setUp();
    const player = await watch([1, 2, 3, 3]);
    const totalAfter = async (act) => {
      act();
      await pass(4000);
      return session.game.state.total;
    };
    expect(await totalAfter(() => player.pause())).toBe(0);
    expect(await totalAfter(() => [player.step(), player.step()])).toBe(3);
    expect(await totalAfter(() => player.goTo(1))).toBe(1);
    expect(await totalAfter(() => player.play())).toBe(9);
    expect(await totalAfter(() => player.step())).toBe(9);
    expect(await totalAfter(() => [player.play(), screens.show('share-replay')])).toBe(0);
  });

  test('at four times the speed takes a quarter of the time', async () => {
    const timeTaken = async (presses) => {
      const { watch, pass, turns } = setUp({}, { turnMs: 1000 });
      const player = await watch(Array(9).fill(1));
      for (let press = 0; press < presses; press++) player.nextSpeed();
      let ms = 0;
      for (; !player.isOver || turns.busy; ms += 20) await pass(20);
      return ms;
    };
    expect((await timeTaken(0)) / (await timeTaken(2))).toBeCloseTo(4, 0);
  });

  test('gives way to a game that is opened, and leaves no trace in its save', async () => {
    const { watch, pass, session, campaign, replays, log } = setUp();
    await watch([3, 3, 3]);
    await pass(1500);
    session.open(campaign.levels[1]);
    await pass(3000);
    expect([session.game.deal.id, replays.player.value, log.at(-1)]).toEqual(['b', undefined, 'show 0']);
    expect(session.savedStates().map(({ total }) => total)).toEqual([0]);
  });
});

describe('a daily’s replay', () => {
  const codeOf = async (replays, id, seed) => (await replays.find(id, recordOf([3, 3, 3], seed))).error?.code;

  test('is locked until its day is over, under its own id and in the list of its level', async () => {
    const { replays } = setUp();
    const asked = [
      ['daily:2027-02-28', 20270228],
      ['daily:2027-03-01', 20270301],
      ['daily:2027-03-02', 20270302],
      ['c', 20270301],
      ['c', 20270228],
    ];
    const codes = await Promise.all(asked.map(([id, seed]) => codeOf(replays, id, seed)));
    expect(codes).toEqual([undefined, 'locked', 'locked', 'locked', undefined]);
  });

  test('opens once the player has finished it', async () => {
    const { replays, playAll } = setUp({}, { query: 'daily=2027-03-01' });
    await playAll(3, 3, 3);
    expect(await codeOf(replays, 'daily:2027-03-01', 20270301)).toBeUndefined();
  });
});

describe('a replay’s link', () => {
  const linkOf = async (fields) =>
    `1.${await packText(JSON.stringify({ game: 'toy', id: 'c', version: 1, seed: 5, moves: [3], ...fields }))}`;

  test('opens the same game, with a messenger’s full stop after it too', async () => {
    const { replays, vault } = setUp();
    const replay = unwrap(await replays.find('c', recordOf([1, 2, 3, 3])));
    const text = await writeReplayLink(vault.game, replay);
    for (const link of [text, `${text}.`]) expect(unwrap(await replays.fromLink(link))).toEqual(replay);
  });

  test('gains the config that its boosters need', async () => {
    const { replays, vault } = setUp({
      helpFor: ({ target }, move) => (move === 2 ? { config: { target: target + 1 } } : undefined),
    });
    const { record } = unwrap(await replays.fromLink(await linkOf({ game: vault.game, moves: [2, 3, 2] })));
    expect(record.config).toEqual({ target: 11 });
  });

  test.each([
    [{ moves: [3, 7] }, 'damaged'],
    [{ moves: [null] }, 'damaged'],
    [{ moves: 'all' }, 'damaged'],
    [{ moves: Array(10_001).fill(1) }, 'too long'],
    [{ padding: ' '.repeat(1_000_000) }, 'too long'],
    [{ version: 2 }, 'newer version'],
    [{ id: 'gone' }, 'level could not be loaded'],
    [{ id: 'daily:2027-03-01' }, 'once you have finished it'],
    [{ game: 'chess' }, 'another game'],
  ])('with bad fields (%#) is refused with the cause', async (fields, cause) => {
    const { replays, vault } = setUp({ helpFor: (_config, move) => move.help });
    const { error } = await replays.fromLink(await linkOf({ game: vault.game, ...fields }));
    expect(error.message).toContain(cause);
  });

  test('that is cut short, empty or of a later format is refused with the cause', async () => {
    const { replays, vault } = setUp();
    const whole = await linkOf({ game: vault.game });
    const found = await Promise.all(
      [whole.slice(0, -9), '', `2${whole.slice(1)}`].map((text) => replays.fromLink(text)),
    );
    expect(found.map(({ error }) => error.message)).toEqual([
      'That replay is damaged or cut short.',
      'That replay is damaged or cut short.',
      'That replay is from a newer version of the game.',
    ]);
  });
});
