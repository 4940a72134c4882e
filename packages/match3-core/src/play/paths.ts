import type { Layout } from '../board/layout';
import type { Waypoint } from '../event';
import type { Flow, Lane } from './flow';

type Path = readonly Waypoint[];

/**
 * The straight paths of one flow, each made once and shared by every fall along it. Through teleporters a path can be
 * hundreds of cells long, and copying those was most of the cost of such a move.
 */
export class Paths {
  /** By the cell that a path starts on, and then by its number of steps. */
  private readonly known: ((Path | undefined)[] | undefined)[];

  constructor(private readonly layout: Layout) {
    this.known = Array(layout.places.length).fill(undefined);
  }

  /** `first` and `last` count along the lane. */
  along(lane: Lane, first: number, last: number): Path {
    return this.known[lane.cells[first]]?.[last - first] ?? this.add(lane, first, last);
  }

  private add({ cells, waypoints }: Lane, first: number, last: number): Path {
    const path = waypoints.slice(first, last + 1);
    // A piece that starts on an outlet has not come out of it in this fall.
    path[0] = this.layout.places[cells[first]];
    const byLength = this.known[cells[first]] ?? Array(cells.length - first).fill(undefined);
    byLength[last - first] = path;
    this.known[cells[first]] = byLength;
    return path;
  }
}

/** Kept beside the flows, which are part of immutable states. */
const byFlow = new WeakMap<Flow, Paths>();

export function pathsOf(layout: Layout, flow: Flow): Paths {
  let paths = byFlow.get(flow);
  if (!paths) {
    paths = new Paths(layout);
    byFlow.set(flow, paths);
  }
  return paths;
}
