import { formatBoard } from '@puzzle/slide-core';
import { stateOfBoard } from '../../src/editor/draft/draft';
import { layoutOf, stateOf } from '../../src/editor/draft/layout';

export const layoutOn = (board: string) => layoutOf(stateOfBoard(board));

export const rowsOf = (layout) => formatBoard(stateOf(layout)).replaceAll('\n', '/');

/** It takes eight moves. */
export const JAM = 'AA...B/C..D.B/CXXD.B/C..D../E...FF/E.GGG.';
