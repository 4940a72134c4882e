import { lotFrom } from '../cluster/lane-board';
import type { Peak } from '../generator/climb';
import { Families } from './families';
import { type Order, usualMoves } from './orders';

/** Each use of a peak counts against it as much as missing the wanted optimum by this many moves. */
const MOVES_A_USE = 3;

/**
 * The unrelated peaks that a pack's searches have met. Climbs from random boards keep ending at the same few hard
 * ones, so later searches start from these, and spread out to boards that no climb would reach.
 */
export class Stock {
  private readonly families = new Families();
  private readonly entries: { readonly peak: Peak; uses: number }[] = [];

  add(peak: Peak): void {
    const lot = lotFrom(peak.board);
    if (this.families.hasRelativeOf(lot)) return;
    this.families.add(lot);
    this.entries.push({ peak, uses: 0 });
  }

  /** A little-used peak that suits the order, if there is one. */
  startFor(order: Order): Peak | undefined {
    const wanted = usualMoves(order);
    let best: (typeof this.entries)[number] | undefined;
    let lowest = Number.POSITIVE_INFINITY;
    for (const entry of this.entries) {
      if (!order.walls && entry.peak.board.walls.length) continue;
      const cost = Math.abs(entry.peak.moves - wanted) + entry.uses * MOVES_A_USE;
      if (cost < lowest) [best, lowest] = [entry, cost];
    }
    if (best) best.uses++;
    return best?.peak;
  }
}
