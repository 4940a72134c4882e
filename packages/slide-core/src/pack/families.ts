import { facingRight } from '../facing-right';
import { upsideDown } from '../grade/orientation';
import { heroOf, type Lot } from '../lot';
import { laneOf } from '../vehicle';

/** What no slide changes: each vehicle's lane and length, and each wall's cell. One key leaves out each piece. */
function keysOf(lot: Lot): string[] {
  const hero = heroOf(lot);
  const pieces = [
    ...lot.vehicles.filter((each) => each !== hero).map((each) => `${each.axis[0]}${laneOf(each)}:${each.length}`),
    ...lot.walls.map(String),
  ].sort();
  const frame = [lot.rows, lot.cols, hero.row, hero.length].join();
  return [pieces, ...pieces.map((_, gone) => pieces.toSpliced(gone, 1))].map((kept) => `${frame} ${kept}`);
}

/**
 * Boards of which no two are related. Two are related if their lanes hold the same pieces, but for at most one on
 * each board, as they stand or mirrored. That takes in duplicates and boards of one cluster, with no search.
 */
export class Families {
  private readonly keys = new Set<string>();

  hasRelativeOf(lot: Lot): boolean {
    const turned = facingRight(lot);
    return [turned, upsideDown(turned)].flatMap(keysOf).some((key) => this.keys.has(key));
  }

  add(lot: Lot): void {
    for (const key of keysOf(facingRight(lot))) this.keys.add(key);
  }
}
