import type { Lot } from '../../lot';
import type { Move } from '../../move';
import { startOf } from '../../vehicle';
import type { Verdict } from '../verdict';
import { anyPath } from './any-path';
import { narrowRanges } from './narrow-ranges';
import { shorten } from './shorten';
import { shortestPath } from './shortest-path';
import { headingOf, type Path, type Position, positionOf, Traffic } from './traffic';

/** The present position, and then those that a slide of the vehicle that slid last reaches. */
function freeStarts(traffic: Traffic, lastPiece: string | null): Position[] {
  const starts = [positionOf(traffic.lot)];
  const last = traffic.lot.vehicles.findIndex(({ id }) => id === lastPiece);
  if (last < 0) return starts;
  for (let by = traffic.reach(headingOf(last, -1)); by <= traffic.reach(headingOf(last, 1)); by++) {
    // A search starts from no won position. It finds that slide as its first move.
    if (by !== 0 && !traffic.isWin(last, by)) starts.push(starts[0].with(last, starts[0][last] + by));
  }
  return starts;
}

function movesOf({ vehicles }: Lot, { from, slides }: Path): Move[] {
  const starts = vehicles.map(startOf);
  const free = starts.flatMap((start, vehicle) => (start === from[vehicle] ? [] : { vehicle, to: from[vehicle] }));
  return [...free, ...slides].map(({ vehicle, to }) => {
    const by = to - starts[vehicle];
    starts[vehicle] = to;
    return { piece: vehicles[vehicle].id, by };
  });
}

function narrowedTraffic(lot: Lot): Traffic {
  const traffic = new Traffic(lot);
  narrowRanges(traffic);
  return traffic;
}

/** The best win on a board of any size, whose exit is on the right. */
export function shortestWin(lot: Lot, lastPiece: string | null, maxStates: number): Verdict {
  const traffic = narrowedTraffic(lot);
  const found = shortestPath(traffic, freeStarts(traffic, lastPiece), maxStates);
  return typeof found === 'string' ? found : movesOf(lot, found);
}

/** A short win on such a board. */
export function shortWin(lot: Lot, maxStates: number): Verdict {
  const traffic = narrowedTraffic(lot);
  const found = anyPath(traffic, positionOf(lot), maxStates);
  return typeof found === 'string' ? found : movesOf(lot, shorten(traffic, found, maxStates));
}
