import { describe, expect, test } from 'vitest';
import { findClashes, putGame } from '../src/online/arriving-games';
import { MAX_TRANSFER_BYTES, mergeTransfer, openTransfer, packTransfer } from '../src/online/transfer';
import { fromFragment, fromPasted, toFragment } from '../src/online/transfer-link';
import { dailyIn } from '../src/play/first-deal';
import { unwrap } from '../src/rules';
import { FakeStorage } from './fake-storage';
import { toy } from './toy-core';
import { levels, loadPage } from './toy-page';

/** A device on which each level, by its position, has had these moves. */
function deviceWith(movesByLevel: Record<number, number[]>) {
  const storage = new FakeStorage();
  const page = loadPage(storage.openTab());
  for (const [level, moves] of Object.entries(movesByLevel)) {
    page.session.open(levels[level]);
    page.play(...moves);
  }
  return { ...page, storage, rules: toy };
}

const text = packTransfer(deviceWith({ 0: [3, 3, 3], 1: [1, 2, 3, 3], 2: [2] }));

test('the better of each best stays, and an unfinished game carries on', () => {
  const tablet = deviceWith({ 0: [1, 2, 3, 3], 1: [3, 3, 3], 2: [] });
  for (let time = 0; time < 2; time++) expect(mergeTransfer(tablet, unwrap(openTransfer(tablet, text, 'It')))).toBe(0);
  expect([0, 1].map((level) => tablet.campaign.stars(level))).toEqual([3, 3]);
  expect(tablet.session.game.record.moves).toEqual([2]);
});

describe('a game that comes back from another device', () => {
  /** The third level, begun on a phone and moved to a tablet. Each then plays on. */
  function movedAndPlayed(onPhone: number[], onTablet: number[]) {
    const [phone, tablet] = [deviceWith({ 2: [1] }), deviceWith({ 2: [] })];
    mergeTransfer(tablet, JSON.parse(packTransfer(phone)));
    phone.play(...onPhone);
    tablet.play(...onTablet);
    return { phone, tablet, back: () => unwrap(openTransfer(phone, packTransfer(tablet), 'It')) };
  }

  test.each([
    ['further on replaces the one on screen', [2], [2, 3], [1, 2, 3]],
    ['less far on does not', [2, 3], [2], [1, 2, 3]],
    ['unchanged is no clash', [], [], [1]],
  ])('%s', (_what, onPhone, onTablet, moves) => {
    const { phone, back } = movedAndPlayed(onPhone, onTablet);
    expect(mergeTransfer(phone, back())).toBe(0);
    for (const { session } of [phone, loadPage(phone.storage.openTab())])
      expect(session.game.record.moves).toEqual(moves);
  });

  test('keeps the help that it had on either', () => {
    const { phone, tablet, back } = movedAndPlayed([], [2]);
    phone.session.markAid('hint');
    tablet.session.markAid('undo');
    mergeTransfer(phone, back());
    expect(phone.session.game).toMatchObject({ aids: ['hint', 'undo'], record: { moves: [1, 2] } });
  });

  test('played differently is a clash, and replaces this one only if it is chosen', () => {
    const { phone, back } = movedAndPlayed([2], [3, 1]);
    const transfer = back();
    const [{ slot, ours, theirs }] = findClashes(phone, transfer.games);
    expect([ours.state.total, theirs.state.total, mergeTransfer(phone, transfer)]).toEqual([3, 5, 1]);
    expect(phone.session.game.record.moves).toEqual([1, 2]);
    putGame(phone, slot, transfer.games[slot]);
    expect(phone.session.game.record.moves).toEqual([1, 3, 1]);
  });

  test('is not mistaken for another deal with the same moves', () => {
    const [phone, tablet] = [deviceWith({ 2: [1] }), deviceWith({ 2: [1, 2] })];
    expect(findClashes(phone, JSON.parse(packTransfer(tablet)).games)).toHaveLength(1);
  });
});

test.each([
  ['"score":3', '"score":2', 'progress.dailyGames.2026-12-21.score'],
  ['"moves":[0,0,0]', '"moves":[0,0,1]', 'progress.dailyGames.2026-12-21'],
])('a daily’s game is checked too (%#)', (from, to, field) => {
  const phone = deviceWith({});
  phone.session.open(dailyIn(phone.catalogue, '2026-12-21'));
  phone.play(3, 3, 3);
  expect(openTransfer(phone, packTransfer(phone).replace(from, to), 'It').error.message).toBe(
    `It is damaged at ${field}.`,
  );
});

test('a different game under way here is never replaced unasked', () => {
  const tablet = deviceWith({ 2: [1, 1] });
  expect(mergeTransfer(tablet, unwrap(openTransfer(tablet, text, 'It')))).toBe(1);
  expect(loadPage(tablet.storage.openTab()).session.game.record.moves).toEqual([1, 1]);
});

test('a file that an editor has saved again still opens', () => {
  const saved = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(openTransfer(deviceWith({}), saved, 'It')).toEqual({ ok: true, value: JSON.parse(text) });
});

test('the player travels only when asked for', () => {
  const player = { secret: 'a'.repeat(32), name: 'Ada', former: [] };
  const phone = deviceWith({});
  phone.vault.write('player', player);
  expect([packTransfer(phone), packTransfer(phone, player)].map((packed) => JSON.parse(packed).player)).toEqual([
    undefined,
    player,
  ]);
});

test.each([
  [text.slice(0, -20), 'is damaged or cut short'],
  ['', 'is not a progress file'],
  ['{"name":"a level pack"}', 'is not a progress file'],
  [text.replace('"game":"toy"', '"game":"jewel-classic"'), 'is from Jewel Classic, not Toy'],
  [text.replace('"format":1', '"format":2'), 'is from a newer version'],
  [text.replace('"version":1', '"version":2'), 'is from a newer version'],
  [text.replace('"score":4', '"score":2'), 'is damaged at progress.bests.b.game.score.'],
  [text.replace('"moves":[2]', '"moves":[1]'), 'is damaged at file.games.game:c.'],
  [text.replace('"game:c"', '"settings"'), 'is damaged at file.games.settings'],
  [text.replace('"stars":3', '"stars":30'), 'is damaged at progress.bests.a.stars'],
])('bad file %# is refused by name, and changes nothing', (bad, cause) => {
  const tablet = deviceWith({ 0: [1] });
  const before = new Map(tablet.storage.items);
  expect(openTransfer(tablet, bad, 'old.json').error.message).toContain(`old.json ${cause}`);
  expect(tablet.storage.items).toEqual(before);
});

describe('a link', () => {
  test('carries any text in signs that need no escaping', async () => {
    const fragment = await toFragment(`${text}名前`);
    expect(fragment).toMatch(/^[\w-]+$/);
    expect(unwrap(await fromFragment(fragment, 'It'))).toBe(`${text}名前`);
  });

  test('is refused when cut short, altered or too large', async () => {
    const fragment = await toFragment(text);
    const bad = [
      fragment.slice(0, -8),
      `${fragment.slice(0, 60)}AAAA${fragment.slice(64)}`,
      '%%',
      await toFragment(' '.repeat(MAX_TRANSFER_BYTES + 1)),
    ];
    const codes = await Promise.all(bad.map(async (each) => (await fromFragment(each, 'It')).error.code));
    expect(codes).toEqual(['damaged', 'damaged', 'damaged', 'too-large']);
  });
});

describe('what is pasted', async () => {
  const link = `https://games.example/toy/#progress=${await toFragment(text)}`;

  test.each([
    ['a link', link],
    ['a link in a message', `My game: <${link}>. Open it, then press Add`],
    ['a link before words', ` ${link} sent from my phone`],
    ['a link that a mail has wrapped', `${link.replace(/(?<=progress=.*)(.{20})/g, '$1\r\n')}\n\nsent from my phone`],
    ['a link with an escaped #', link.replace('#', '%23')],
    ['the text of a file', text],
  ])('may be %s', async (_what, pasted) => {
    expect(unwrap(await fromPasted(pasted, 'It'))).toBe(text);
  });

  test.each([
    ['', 'It is not a Move Progress link.'],
    ['https://games.example/toy/?level=2', 'It is not a Move Progress link.'],
    ['#progress=', 'It is damaged or cut short.'],
    [link.slice(0, -9), 'It is damaged or cut short.'],
    ['a'.repeat(MAX_TRANSFER_BYTES + 1), 'It is over 5 MB, which is more than any progress.'],
  ])('is refused by its cause (%#)', async (pasted, message) => {
    expect((await fromPasted(pasted, 'It')).error.message).toBe(message);
  });
});
