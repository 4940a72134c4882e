import { t } from '@lingui/core/macro';
import { type DealLink, leaveLink } from '@puzzle/three-kit';
import { fail } from '@puzzle/three-kit/rules';
import type { Level } from './levels';

const BOARD = 'board';
const NAME = 'name';

/** `?board=`, which carries any board on one line, and may have a `name` beside it. */
export const boardLink = (levels: readonly Level[]): DealLink<Level> => ({
  parameter: BOARD,
  write: ({ config }) => (config as Level['config']).board,
  read: (board) =>
    import('./read-link').then(
      ({ readBoardLink }) => readBoardLink(board, new URLSearchParams(location.search).get(NAME) ?? '', levels),
      () => fail('no-connection', t`That link needs the network.`),
    ),
});

export const boardQuery = (board: string, name: string): URLSearchParams =>
  new URLSearchParams({ [BOARD]: board, [NAME]: name });

/** Takes a board's name out of the address, once the kit has taken out the board. */
export function leaveBoardName(): void {
  const query = new URLSearchParams(location.search);
  if (query.has(NAME) && !query.has(BOARD)) leaveLink([NAME]);
}
