import { expect, test } from 'vitest';
import { MATCH3_GAMES } from '../../e2e/match3-levels';
import { greedyWins } from '../../packages/match3-view/scripts/greedy-wins';
import { dailiesOf } from '../../packages/match3-view/test/level-checks';

test.each(MATCH3_GAMES)('every daily of %s can be won by the greedy bot', (game) => {
  expect(dailiesOf(`apps/${game}`).filter(({ config, seed }) => !greedyWins(config, seed))).toEqual([]);
});
