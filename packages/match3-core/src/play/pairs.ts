import { BOMB, COLOR, COLUMN, CROSS, isClearer, isPlain, PROPELLER, ROW, SPECIAL } from '../board/code';
import { specialOf, withSpecial } from '../board/special';
import type { Special } from '../piece';
import type { Wave } from '../turn/wave';
import { type AreaEffect, areaBlast, cellsOfColor, commonestColor } from './blasts';

/** By each special's rank: a row or column clearer, a cross, a bomb. */
const PAIR_EFFECTS: readonly (readonly AreaEffect[])[] = [
  ['two-lines', 'star', 'wide-cross'],
  ['star', 'starburst', 'wide-star'],
  ['wide-cross', 'wide-star', 'big-bomb'],
];
const PROPELLERS_FROM_TWO = 3;

const rankOf = (code: number): number => [CROSS, BOMB].indexOf(code & SPECIAL) + 1;

/**
 * The clearer takes the other piece's colour, or the commonest if that has none.
 * If the other is a special, the plain gems of that colour first become the same.
 */
function clearColor(wave: Wave, clearer: number, other: number): void {
  const { turn } = wave;
  const { codes, layout, level } = turn;
  const color = codes[other] & COLOR || commonestColor(turn);
  const special = codes[other] & SPECIAL;
  const cells = color ? cellsOfColor(turn, color) : [];
  if (special) {
    const pieces = cells
      .filter((cell) => isPlain(codes[cell]))
      .map((cell, index) => {
        codes[cell] = withSpecial(codes[cell], special > COLUMN ? special : [ROW, COLUMN][index % 2], level.tapped);
        return { at: layout.places[cell], piece: turn.pieceAt(cell) };
      });
    turn.events.push({ type: 'converted', cause: 'clearer', pieces });
  }
  if (!cells.includes(other)) cells.push(other);
  wave.strikeCells('blast', [clearer], true);
  wave.fire({ effect: special ? 'color-specials' : 'color', at: clearer, color, cells });
}

/** A propeller carries the other special to its target. Two propellers become three. */
function launch(wave: Wave, at: number, color: number, other: number): void {
  wave.fire(areaBlast(wave.turn, 'propeller', at, color));
  if ((other & SPECIAL) !== PROPELLER) wave.fly(at, color, specialOf(other) as Special);
  else for (let flown = 0; flown < PROPELLERS_FROM_TWO; flown++) wave.fly(at, color, null);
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
  wave.strikeCells('blast', [to, from], true);
  if ((moved & SPECIAL) === PROPELLER) launch(wave, to, moved & COLOR, other);
  else if ((other & SPECIAL) === PROPELLER) launch(wave, to, moved & COLOR, moved);
  else {
    const effect = isClearer(moved) ? 'board' : PAIR_EFFECTS[rankOf(moved)][rankOf(other)];
    wave.fire(areaBlast(turn, effect, to, moved & COLOR));
  }
}
