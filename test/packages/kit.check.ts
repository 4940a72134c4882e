import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Player } from '../../e2e/player';
import { phoneFor } from './support/browser';
import { checkGuideCore } from './support/consumer';
import { filesIn, writeFiles } from './support/examples';
import { installed } from './support/installed';
import { ROOT, read, run } from './support/workspace';

const { project, folder, entries } = installed('three-kit');
const guide = filesIn(read(folder, 'GUIDE.md'));
const readme = filesIn(read(folder, 'README.md'));
/** Lanterns as it was written for the first release of the kit. */
const FIRST_GAME = read(ROOT, 'test/samples/programs/lanterns.tsx.txt');

/** The fewest taps that light every lantern. Once the top row's are chosen, each dark lantern forces the tap below it. */
function solve(board: string[]) {
  const attempts = Array.from({ length: 32 }, (_, topRow) => {
    const taps = [0, 1, 2, 3, 4].filter((col) => topRow & (1 << col)).map((col) => [0, col]);
    const isDark = (row, col) =>
      taps.reduce((dark, [r, c]) => dark !== Math.abs(r - row) + Math.abs(c - col) <= 1, board[row][col] === '.');
    for (let row = 0; row < 5; row++) for (let col = 0; col < 5; col++) if (isDark(row, col)) taps.push([row + 1, col]);
    return taps;
  });
  return attempts.filter((taps) => taps.every(([row]) => row < 5)).sort((a, b) => a.length - b.length)[0];
}

test('the guide’s core compiles with no DOM or Node types, and plays in Node', () => checkGuideCore(project));

test('the guide, the README’s example and every entry compile under the guide’s settings', () => {
  const types = writeFiles(join(project, 'types'), {
    ...guide,
    'example.tsx': readme['main.tsx'],
    'first-game.tsx': FIRST_GAME,
    'entries.ts': entries.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`).join('\n'),
  });
  // Vite's own types come from the workspace, as Vite does.
  return run(types, ['tsc', '--skipDefaultLibCheck', '--typeRoots', join(ROOT, 'node_modules')]);
});

test('the README’s example counts taps, and remembers them', async () => {
  const page = await phoneFor(writeFiles(join(project, 'example'), { ...guide, ...readme }));
  await page.goto('/game/');
  for (let taps = 0; taps < 2; taps++) await page.getByRole('button', { name: 'Turn' }).tap();
  await page.reload();
  expect(await page.locator('.counter').textContent()).toBe('2');
});

test.each([
  ['guide', guide],
  ['first-guide', { ...guide, 'main.tsx': FIRST_GAME }],
])('the game of the %s is played to its end, through an undo and a reload', async (name, files) => {
  const page = await phoneFor(writeFiles(join(project, name), files));
  const player = new Player(page, await page.context().newCDPSession(page), 'game');
  await player.open();
  const dealt = await player.board();
  const [first, ...rest] = solve(dealt);
  expect(rest).toHaveLength(3);

  await player.tap(first);
  expect(await player.board()).not.toEqual(dealt);
  await player.press('Undo');
  expect(await player.board()).toEqual(dealt);

  await player.cell(first).focus();
  await player.type('Enter');
  const left = await player.board();
  await player.reload();
  expect([await player.board(), await player.moves.textContent()]).toEqual([left, '1']);

  await player.tap(...rest);
  expect(await player.dialog.getAttribute('data-result')).toBe('won');
  expect(await player.dialog.getByRole('img').getAttribute('aria-label')).toBe('3 of 3 stars');
  await player.press('Play Again');
  expect(await page.locator('.hud dd').allTextContents()).toEqual(['0', '4']);
});

test('a game is taken off the page and started again, with its saved game and none of its listeners', async () => {
  const main = guide['main.tsx'].replace(/const app = [\s\S]*/, (body) =>
    ['async function start() {', body, 'window.again = () => (app.kit.dispose(), start());', '}', 'start();'].join(
      '\n',
    ),
  );
  const page = await phoneFor(writeFiles(join(project, 'twice'), { ...guide, 'main.tsx': main }));
  const player = new Player(page, await page.context().newCDPSession(page), 'game');
  await player.open();
  const [first, second] = solve(await player.board());
  await player.tap(first);
  const left = await player.board();

  await page.evaluate(() => window.again());
  expect([await page.locator('canvas').count(), await page.locator('main').count()]).toEqual([1, 1]);
  expect(await player.board()).toEqual(left);
  await player.tap(second);
  expect(await player.moves.textContent()).toBe('2');
  await player.press('Settings');
  await page.goBack();
  await player.dialog.waitFor({ state: 'detached' });
  expect(await page.evaluate(() => history.state.puzzleDialogs)).toBe(0);
});
