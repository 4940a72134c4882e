import { mix, Random } from '@puzzle/engine';
import { type Lot, placeOf } from '../cell';
import { tablesOf } from '../config/tables';
import type { OpenEvent } from '../event';
import type { OpenState } from '../state';

/** Steps each wanderer of `before` that is still in `lots` to an empty cell beside it, in reading order. */
export function stepWanderers(before: OpenState, lots: (Lot | null)[], events: OpenEvent[]): void {
  const { neighbours, cols } = tablesOf(before.settings);
  // Apart from the dealer's numbers, so that wanderers change no deal.
  const random = new Random(mix(before.random ^ mix(before.placements + 1)));
  for (const [from, lot] of before.lots.entries()) {
    if (lot?.type !== 'wanderer' || lots[from] !== lot) continue;
    const free = neighbours[from].filter((cell) => !lots[cell]);
    if (!free.length) continue;
    const to = random.pick(free);
    [lots[from], lots[to]] = [null, lot];
    events.push({ type: 'stepped', id: lot.id, from: placeOf(from, cols), to: placeOf(to, cols) });
  }
}
