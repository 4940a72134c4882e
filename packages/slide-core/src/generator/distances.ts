import type { Random } from '@puzzle/engine';
import type { Lot } from '../lot';
import { laneTable } from '../solver/lane-table';
import { Layout } from '../solver/layout';
import { PositionQueue } from '../solver/position-queue';
import { OVER_LIMIT, search } from '../solver/search';

/** All the positions that a board can reach, by their distance from a win. */
export interface Distances {
  /** The optimum of the position furthest from a win. */
  readonly mostMoves: number;
  /** A position with this optimum, on a shortest way from the furthest one to a win. */
  lotAt(moves: number): Lot;
  anyWonLot(random: Random): Lot;
}

/** Searches from a board that is won as it stands. Gives nothing if it reaches more than `maxStates` positions. */
export function distancesOf(wonLot: Lot, maxStates: number): Distances | undefined {
  const layout = new Layout(wonLot);
  const reached = new PositionQueue();
  layout.addStart(reached, wonLot);
  if (search(layout, reached, maxStates, 'all') === OVER_LIMIT) return undefined;

  // Every slide can be undone, so a search outwards from all the wins at once meets the furthest position last.
  const { covered } = laneTable();
  const byDistance = new PositionQueue();
  for (let index = 0; index < reached.length; index++) {
    const atExit = covered[layout.fillingAt(reached, index, layout.heroRow)] >> (wonLot.size - 1);
    if (atExit) byDistance.add(reached.rows(index), reached.cols(index));
  }
  const wins = byDistance.length;
  search(layout, byDistance, maxStates, 'all');
  const path = byDistance.pathTo(byDistance.length - 1);
  return {
    mostMoves: path.length - 1,
    lotAt: (moves) => layout.lotAt(byDistance, path[moves]),
    anyWonLot: (random) => layout.lotAt(byDistance, random.below(wins)),
  };
}
