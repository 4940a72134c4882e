import { MAX_LEVELS } from '@puzzle/three-kit/editor';
import { describe, expect, it } from 'vitest';
import { useProgram } from '../../../engine/test/program';
import { exportPack, importPack } from '../../src/editor/keep/pack-file';
import { rulesOf } from '../../src/play/rules';
import { draftOn, levelOn, MAZE, myLevels, PLAIN, rules, theme, themeWithout } from './game';

const cli = useProgram(new URL('../../../match3-core/src/cli/main.ts', import.meta.url));
const namesIn = (levels) => levels.all.value.map(({ draft }) => draft.name);
const named = (name: string, board = PLAIN, config = {}) => draftOn(board, config, name);
const READY_MATCH = `a a a${PLAIN.slice(5)}`;

describe('My Levels', () => {
  it('outlasts a reload, with a draft that the rules refuse, and follows another tab', () => {
    const { storage, levels } = myLevels();
    const first = levels.add(named('First'));
    levels.add(named('Broken', READY_MATCH, { goals: [] }));
    const { levels: other } = myLevels(storage);
    expect(other.all.value).toEqual(levels.all.value);
    other.add(named('Third'));
    levels.remove(first.id);
    storage.deliver();
    expect([namesIn(levels), namesIn(other)]).toEqual(Array(2).fill(['Third', 'Broken']));
  });

  it('reads an entry of version 1, and sets aside one that is damaged or newer', () => {
    const { storage } = myLevels();
    const entry = (data) =>
      JSON.stringify({ format: 1, data: { version: 1, id: 'a', order: 1, draft: named('Kept'), ...data } });
    const withConfig = (config) => entry({ draft: { name: 'Bad', config: { ...named('').config, ...config } } });
    const bad = [
      entry({ version: 2 }),
      entry({}).slice(0, 50),
      withConfig({ board: [] }),
      withConfig({ board: ['. . . .', '.', '.', '.'] }),
      withConfig({ goals: [null] }),
      withConfig({ colors: 8 }),
    ];
    for (const [index, text] of [entry({}), ...bad].entries()) storage.items.set(`puzzle:toy:my-level:${index}`, text);
    const { levels } = myLevels(storage);
    levels.add(named('New'), '1');
    expect([namesIn(levels), levels.setAside.value]).toEqual([['New', 'Kept'], bad.length]);
    expect(bad.map((_, index) => storage.items.get(`puzzle:toy:my-level:${index + 1}:aside:1`))).toEqual(bad);
  });

  it('says when storage is full, and saves once there is room', () => {
    const { storage, levels } = myLevels();
    storage.full = true;
    levels.add(named('First'));
    expect([namesIn(levels), levels.isStored]).toEqual([['First'], false]);
    storage.full = false;
    levels.add(named('Second'));
    expect([namesIn(myLevels(storage).levels), levels.isStored]).toEqual([['Second', 'First'], true]);
  });
});

const packOf = (...levels) =>
  JSON.stringify({ name: 'Pack', levels: levels.map((level, index) => ({ id: `l${index}`, ...level })) }, null, 2);

async function imported(content, { levels } = myLevels(), game = theme) {
  const result = await importPack(new Blob([content]), levels, game, rulesOf(game));
  return { said: result.value ?? result.error.message, ok: result.ok, names: namesIn(levels) };
}

describe('a pack', () => {
  it('is exported as puzzle-match3 check reads it, and imported as it was', async () => {
    const { levels } = myLevels();
    const config = { mechanics: ['cupboard', 'seal'], goals: [{ type: 'cupboard' }], weights: { a: 2 } };
    const rich = {
      ...named('“{Café}”', 'C2 C2 . . Ra/C2 C2 . . ./. . . . ./. . . . ./. . . . .', config),
      stars: [1, 2],
      tip: 'Look',
      hard: true,
    };
    for (const draft of [rich, named(' '), named('Broken', READY_MATCH)]) levels.add(draft);
    const { text, report } = exportPack(levels.all.value, theme, rules);
    expect(report).toBe('2 levels exported. 1 level was left out, because it cannot be played yet.');
    expect(cli.run(['check', '-'], text)).toEqual({ status: 0, stdout: '2 levels checked, no errors\n', stderr: '' });
    const other = myLevels();
    expect((await imported(text, other)).names).toEqual(['Untitled', '“{Café}”']);
    expect(other.levels.all.value[1]).toEqual(levels.all.value[2]);
  });

  const text = packOf(levelOn(PLAIN, {}, 'Café'));
  it.each([
    ['a byte-order mark and Windows line ends', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 with the high byte first', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('is read with %s', async (_, content) => {
    expect(await imported(content)).toEqual({ said: '1 level added.', ok: true, names: ['Café'] });
  });

  it.each(
    [
      [Buffer.from(text, 'latin1'), 'That file is not a level pack saved as UTF-8 text.'],
      ['[1]', 'That file is not a level pack.'],
      [
        '{"name":"A","defaults":{"colors":"5"}}',
        'That file is not a level pack: its field defaults.colors is wrong or missing.',
      ],
      [text.replace('"Café",', '"Café"'), 'That file is not a level pack: it cannot be read at line 7.'],
      [packOf(levelOn(), levelOn(READY_MATCH)), 'That pack has an error in level 2.'],
      [packOf(levelOn(PLAIN, { mechanics: ['egg'] })), 'That file has pieces that this game does not.'],
      [
        packOf(...Array(99).fill(levelOn(Array(4).fill('# # # #')))),
        'That pack has too many levels that cannot be played.',
      ],
      [' '.repeat(1_000_001), 'That file is over 1 MB, which is more than any level pack.'],
      [
        packOf(levelOn(MAZE, { colors: 3, goals: [{ type: 'score', count: 1e6 }] })),
        'Level 1 was left out, because it has cascades that are too long to play.',
      ],
      [
        packOf(...Array.from({ length: MAX_LEVELS + 1 }, (_, n) => levelOn(PLAIN, {}, `L${n}`))),
        'That pack does not fit, because My Levels holds at most 200 levels.',
      ],
    ].map((row) => row.reverse()),
  )('is refused with: %s', async (said, content) => {
    expect(await imported(content)).toEqual({ said, ok: false, names: [] });
  });

  it('gives the levels that this game can show, and says why not the rest', async () => {
    const pack = packOf(
      levelOn(),
      levelOn(`Ra${PLAIN.slice(1)}`, { mechanics: ['seal'] }),
      levelOn(`I${PLAIN.slice(1)}`),
      levelOn(Array(10).fill('. . . .')),
    );
    expect((await imported(pack, myLevels(), themeWithout('seal', 'ice'))).said).toBe(
      '1 level added. Levels 2, 3 were left out, because each has pieces that are not in this game. Level 4 was left out, because it has a board over 8 columns or 9 rows, which a phone cannot show.',
    );
  });

  it('never overwrites a level, nor adds one twice', async () => {
    const mine = myLevels();
    mine.levels.add(named('Mine'), 'l0');
    expect((await imported(text, mine)).names).toEqual(['Café', 'Mine']);
    expect(await imported(text, mine)).toEqual({
      said: '1 level was already here.',
      ok: true,
      names: ['Café', 'Mine'],
    });
  });
});
