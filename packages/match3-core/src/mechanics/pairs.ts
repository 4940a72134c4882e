import { BOMB, COLOR, COLUMN, CROSS, isClearer, isPlain, pieceOf, ROW, SPECIAL } from '../board/code';
import type { Wave } from '../turn/wave';
import { type AreaEffect, areaBlast, cellsOfColor } from './blasts';

/** By each special's rank: a row or column clearer, a cross, a bomb. */
const PAIR_EFFECTS: readonly (readonly AreaEffect[])[] = [
  ['two-lines', 'star', 'wide-cross'],
  ['star', 'starburst', 'wide-star'],
  ['wide-cross', 'wide-star', 'big-bomb'],
];

const rankOf = (code: number): number => [CROSS, BOMB].indexOf(code & SPECIAL) + 1;

/** The clearer takes the gem's colour. If the gem is a special, all of that colour first become the same. */
function clearColor(wave: Wave, clearer: number, gem: number): void {
  const { turn } = wave;
  const { codes, ids, layout } = turn;
  const color = codes[gem] & COLOR;
  const special = codes[gem] & SPECIAL;
  const cells = cellsOfColor(turn, color);
  if (special) {
    const pieces = cells
      .filter((cell) => isPlain(codes[cell]))
      .map((cell, index) => {
        codes[cell] |= special > COLUMN ? special : [ROW, COLUMN][index % 2];
        return { at: layout.places[cell], piece: pieceOf(codes[cell], ids[cell]) };
      });
    turn.events.push({ type: 'converted', cause: 'clearer', pieces });
  }
  wave.strike(clearer, true);
  wave.fire({ effect: special ? 'color-specials' : 'color', at: clearer, color, cells });
}

/** Sets off two pieces that have been swapped together. A pair's blast is centred on `to`. */
export function combine(wave: Wave, from: number, to: number): void {
  const { turn } = wave;
  const moved = turn.codes[to];
  const other = turn.codes[from];
  if (isClearer(moved) !== isClearer(other)) {
    clearColor(wave, isClearer(moved) ? to : from, isClearer(moved) ? from : to);
    return;
  }
  wave.strike(to, true);
  wave.strike(from, true);
  wave.fire(
    areaBlast(turn, isClearer(moved) ? 'board' : PAIR_EFFECTS[rankOf(moved)][rankOf(other)], to, moved & COLOR),
  );
}
