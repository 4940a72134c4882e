import { expect, test } from '../../../e2e/player';
import { LEVEL_ONE } from './level-one';

test.use({ game: 'parking-block', drawn: false });

test('on a linked 8×8 board the X is the hero', async ({ player }) => {
  const rows = ['AA......', '........', '.....B..', 'XX...B..', '.....B..', '........', '........', '....CCCC'];
  await player.open({ board: rows.join('') });
  expect(await player.board()).toEqual(rows);
  await expect(player.cell([3, 0])).toHaveAccessibleName(/^Red racer/);
  await player.drag([0, 0], [0, 6]);
  expect((await player.board())[0]).toBe('......AA');
  await expect(player.dialog).toHaveCount(0);
});

test('a linked rectangle with its exit on the left is turned, filled out with walls, and can be won', async ({
  player,
}) => {
  await player.open({ board: '...../<.BRR./.B.../.....' });
  expect(await player.board()).toEqual(['.....', '...B.', '.XXB.', '.....', 'xxxxx']);
  await player.drag([1, 3], [0, 3]);
  await player.drag([2, 1], [2, 3]);
  await expect(player.dialog).toHaveAttribute('data-result', 'won');
});

for (const [flaw, board, reason] of [
  ['malformed', 'AAB...', 'That link’s board is damaged or cut short.'],
  ['unsolvable', '....AA.x........', 'That link’s board has no solution.'],
]) {
  test(`a link to a board that is ${flaw} says why, and opens the next level`, async ({ player }) => {
    await player.open({ board });
    await expect(player.notices).toContainText(reason);
    expect(await player.board()).toEqual(LEVEL_ONE);
  });
}
