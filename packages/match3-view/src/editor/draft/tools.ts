import type { Color } from '../../rules-types';
import { PAINTERS } from '../plug-ins';

import { isPiece, SPECIAL_SIGNS, withoutMarks } from './board';
import { readToken, type Token } from './board-text';
import { asGem, type Brush, baseBrush, cellBrush, filled, markBrush, SPECIAL_MARKS, type Tool } from './brush';
import { teleporterBrush } from './teleporters';
import { treasureBrush } from './treasures';

/** Whether the game has a kind of thing. */
export type Offers = (kind: string) => boolean;

const erased = (): Token => readToken('.');

/** Leaves a plain cell, whose gem is dealt. */
export const eraser: Brush = cellBrush('.', () => false, erased, erased);

const specialBrush = (sign: string): Brush =>
  markBrush(sign, (token) => withoutMarks(asGem(token), SPECIAL_MARKS), 'a');

function specialBrushes(offers: Offers): Brush[] {
  const signs = Object.entries(SPECIAL_SIGNS).filter(([special]) => offers(special));
  return [...signs.map(([, sign]) => specialBrush(sign)), baseBrush('*')];
}

const chainBrush = markBrush('&', (token) => (isPiece(token) ? token : asGem(token)), 'a');

/** The rules let no teleporter's outlet be a place where new pieces come in. */
const spawnBrush = markBrush('S', (token) => withoutMarks(filled(token), '<'), '_');

/** What this game's levels can be painted with. `colors` are those that the level deals. */
export function toolsOf(offers: Offers, colors: readonly Color[]): Tool[] {
  const optional: Tool[] = [
    { id: 'block', brushes: ['#', '#2', '#3'].map(baseBrush) },
    { id: 'tile', brushes: ['=', '==', '==='].map((tiles) => markBrush(tiles, filled, '_')) },
    { id: 'ice', brushes: [baseBrush('I')] },
    { id: 'chain', brushes: [chainBrush] },
    { id: 'item', brushes: [baseBrush('K')] },
    { id: 'growth', brushes: [baseBrush('W')] },
    { id: 'treasure', brushes: [treasureBrush(2, 2), treasureBrush(1, 2), treasureBrush(2, 1), treasureBrush(1, 1)] },
    { id: 'teleporter', brushes: [teleporterBrush] },
    ...PAINTERS.map(({ name, brushes }) => ({ id: name, brushes: brushes(colors) })),
  ];
  return [
    { id: 'eraser', brushes: [eraser] },
    { id: 'hole', brushes: [baseBrush('x'), baseBrush('_')] },
    { id: 'gem', brushes: colors.map(baseBrush) },
    { id: 'special', brushes: specialBrushes(offers) },
    ...optional.filter(({ id }) => offers(id)),
    { id: 'ends', brushes: [spawnBrush, markBrush('E', filled, '_')] },
  ];
}
