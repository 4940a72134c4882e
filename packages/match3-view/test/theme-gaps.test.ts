import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { workspaceAliases } from '../../../config/aliases';
import { withThemeCheck } from '../scripts/check-theme';
import { countdownView } from '../src/mechanics/countdown';
import { themeGaps } from '../src/picture/theme-gaps';
import { thingsOf } from '../src/picture/theme-things';

const keyed = (names) => Object.fromEntries(names.split(' ').map((name) => [name, {}]));

const theme = {
  gems: [{}, {}, {}, {}],
  props: keyed('arrow block2 tile'),
  tileColors: [1],
  lessons: keyed('match row block tile countdown'),
  mechanics: [countdownView],
};

const boardWith = (cell) => [`${cell} . . .`, '. . . .', '. . . .', '. . . .'];

describe('what a theme lacks for a level', () => {
  it.each([
    ['nothing', { moves: 5, specials: { four: 'line' }, board: boardWith('.=') }, []],
    ['a colour', { colors: 5 }, ['no gem for the colour "e"']],
    ['the last layer of a block', { board: boardWith('#2') }, ['no model "block1" for its block']],
    ['a layer of tile', { board: boardWith('.==') }, ['no colour for layer 2 of its tile']],
    [
      'a reward',
      { specials: { square: 'propeller' } },
      ['no model "rotor" for its propeller', 'no lesson "propeller"'],
    ],
    [
      'an arrival',
      { arrivals: [{ type: 'ice', count: 1, every: 1 }] },
      ['no model "ice" for its ice', 'no lesson "ice"'],
    ],
    [
      'a plug-in’s model',
      { mechanics: ['countdown'], board: boardWith('.!5') },
      ['no model "countdown" for its countdown'],
    ],
    [
      'a tapped special',
      { firing: 'tap', board: boardWith('.-') },
      ['no model "rocket" for its tap-row', 'no lesson "tap-row"'],
    ],
    ['what spare moves become', { firing: 'tap', moves: 5 }, ['no model "rocket" for its spare moves']],
    ['a lesson alone', { gravity: 'left' }, ['no lesson "gravity"']],
    ['a plug-in', { mechanics: ['seal'] }, [expect.stringMatching(/^no way to play it: .*seal/)]],
  ])('is %s', (_name, config, gaps) => {
    expect(themeGaps(theme, { colors: 4, ...config })).toEqual(gaps);
  });

  it('is left out of the things that it offers', () => {
    const kinds = thingsOf(theme).map(({ kind }) => kind);
    expect(kinds).toEqual(['gem', 'gem', 'gem', 'gem', 'row', 'column', 'tile']);
  });
});

it('fails the build of a game that lacks a model, and names the level and the model', async () => {
  const app = mkdtempSync(join(tmpdir(), 'theme-check-'));
  onTestFinished(() => rmSync(app, { recursive: true }));
  const real = fileURLToPath(new URL('../../../apps/jewel-classic/src/theme.ts', import.meta.url));
  const level = (id, cell) => ({ id, name: id, config: { board: boardWith(cell) } });
  for (const folder of ['src', 'levels']) mkdirSync(join(app, folder));
  writeFileSync(join(app, 'index.html'), '');
  writeFileSync(
    join(app, 'src/theme.ts'),
    `import { theme as whole } from ${JSON.stringify(real)};
     export const theme = { ...whole, props: { ...whole.props, item: undefined } };`,
  );
  const levels = [level('marble', '#'), level('crown', 'K')];
  writeFileSync(join(app, 'levels/1-test.json'), JSON.stringify({ name: 'Test', levels }));
  const config = { root: app, configFile: false, logLevel: 'silent', resolve: { alias: workspaceAliases } };

  const failure = await build(withThemeCheck(pathToFileURL(app), config)).catch(({ message }) => message);
  expect(failure).toContain('levels/1-test.json: for the level "crown", the theme has no model "item" for its item');
  expect(failure).not.toContain('marble');
});
