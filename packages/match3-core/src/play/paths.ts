import type { Layout } from '../board/layout';
import type { Waypoint } from '../event';
import type { Flow, Lane } from './flow';

type Path = readonly Waypoint[];

/** The straight paths of one flow, each made once and shared by every fall along it. */
export class Paths {
  /** By the cell that a path starts on, and then by its number of steps. */
  private readonly known: ((Path | undefined)[] | undefined)[];

  constructor(
    private readonly layout: Layout,
    readonly flow: Flow,
  ) {
    this.known = new Array(layout.places.length);
  }

  /** `first` and `last` count along the lane. */
  along(lane: Lane, first: number, last: number): Path {
    return this.known[lane.cells[first]]?.[last - first] ?? this.add(lane, first, last);
  }

  private add({ cells, waypoints }: Lane, first: number, last: number): Path {
    const path = waypoints.slice(first, last + 1);
    // A piece that starts on an outlet has not come out of it in this fall.
    path[0] = this.layout.places[cells[first]];
    const byLength = this.known[cells[first]] ?? new Array(cells.length - first);
    byLength[last - first] = path;
    this.known[cells[first]] = byLength;
    return path;
  }
}

/** Kept beside the flows, which are part of immutable states. */
const byFlow = new WeakMap<Flow, Paths>();
let lastUsed: Paths | undefined;

export function pathsOf(layout: Layout, flow: Flow): Paths {
  if (lastUsed?.flow === flow) return lastUsed;
  lastUsed = byFlow.get(flow) ?? new Paths(layout, flow);
  byFlow.set(flow, lastUsed);
  return lastUsed;
}
