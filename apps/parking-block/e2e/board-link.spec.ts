import { expect, test } from '../../../e2e/player';
import { LEVEL_ONE } from './level-one';

test.use({ game: 'parking-block', drawn: false });

test('a linked 4×4 board is solved for its optimum, and Next leaves the link behind', async ({ page, player }) => {
  await player.open({ board: 'ooooAABoooBoxooo' });
  expect(await player.board()).toEqual(['....', 'AAB.', '..B.', 'x...']);
  await expect(player.cell([3, 0])).toHaveAttribute('aria-disabled', 'true');
  await expect(page.getByRole('main')).toContainText(/Optimum\s*2/);
  await player.drag([1, 2], [2, 2]);
  await player.drag([1, 0], [1, 2]);
  await expect(player.dialog.getByText('Perfect', { exact: true })).toBeVisible();
  await player.press('Next');
  expect(await player.board()).toEqual(LEVEL_ONE);
  expect(page.url()).not.toContain('board=');
});

test('on a linked 8×8 board the X is the hero', async ({ player }) => {
  const rows = ['AA......', '........', '.....B..', 'XX...B..', '.....B..', '........', '........', '....CCCC'];
  await player.open({ board: rows.join('') });
  expect(await player.board()).toEqual(rows);
  await expect(player.cell([3, 0])).toHaveAccessibleName(/^Red racer/);
  await player.drag([0, 0], [0, 6]);
  expect((await player.board())[0]).toBe('......AA');
  await expect(player.dialog).toHaveCount(0);
});

for (const [fault, board, reason] of [
  ['malformed', 'AAB...', /malformed: .*6/],
  ['unsolvable', '....AA.x........', /In that link, .*(solved|solution)/],
]) {
  test(`a link to a board that is ${fault} says why, and opens the next level`, async ({ player }) => {
    await player.open({ board });
    await expect(player.notices).toContainText(reason);
    expect(await player.board()).toEqual(LEVEL_ONE);
  });
}
