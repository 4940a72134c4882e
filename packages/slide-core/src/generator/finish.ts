import type { Random } from '@puzzle/engine';
import { withCluster } from '../cluster/cluster';
import { laneBoardOf, lotFrom } from '../cluster/lane-board';
import type { Lot } from '../lot';
import { oneLineOf } from '../write-board';
import type { Peak } from './climb';

/** A random position of a peak's cluster with an optimum of `moves`, which is at most the peak's. */
export const positionAt = ({ board }: Peak, moves: number, random: Random): Lot =>
  withCluster((cluster) => {
    cluster.explore(board, Number.POSITIVE_INFINITY);
    cluster.measure();
    const first = cluster.firstAt(moves);
    return lotFrom(cluster.boardAt(first + random.below(cluster.firstAt(moves + 1) - first)));
  });

/** The one-line form, with no gaps in its letters. */
export const spelled = (lot: Lot): string => oneLineOf(lotFrom(laneBoardOf(lot)));
