import { CARRIES, EMPTY, LOOSE, PLAIN_GEM } from '../board/code';
import type { Fall, Waypoint } from '../event';
import type { OpenPiece } from '../piece';
import type { Turn } from '../turn/turn';
import type { Lane } from './flow';
import { type Paths, pathsOf } from './paths';
import { refill } from './refill';

interface OpenFall extends Fall<OpenPiece> {
  path: readonly Waypoint[];
  spawned: OpenPiece | null;
}

/** The falls of one settling, and the cell where each has got to. */
class FallTracker {
  readonly falls: OpenFall[] = [];
  readonly ends: number[] = [];
  private readonly paths: Paths;
  /** Until something slides, no piece moves twice. */
  private hasSlid = false;

  constructor(private readonly turn: Turn) {
    this.paths = pathsOf(turn.layout, turn.flow);
  }

  /** Closes the gaps in a lane and fills it from its spawn cell. Returns whether any of it stays empty. */
  drain(lane: Lane): boolean {
    const { turn, paths } = this;
    const { codes } = turn;
    const { cells } = lane;
    let along = cells.length - 1;
    while (along >= 0 && codes[cells[along]] !== EMPTY) along--;
    let hasGaps = false;
    let gap = along;
    for (along--; along >= 0; along--) {
      const code = codes[cells[along]];
      if (code === EMPTY) {
        if (gap < 0) gap = along;
      } else if (gap >= 0 && code & LOOSE) {
        this.move(cells[along], cells[gap], paths.along(lane, along, gap));
        gap--;
      } else if (gap >= 0) {
        hasGaps = true;
        gap = -1;
      }
    }
    for (; lane.spawns && gap >= 0; gap--) {
      turn.put(cells[gap], PLAIN_GEM, turn.nextId);
      this.begin(turn.nextId++, cells[gap], paths.along(lane, 0, gap));
    }
    return hasGaps || gap >= 0;
  }

  /** Slides one piece diagonally into a cell that nothing feeds straight. Returns whether there was one. */
  slide(): boolean {
    const { codes, layout, flow, random } = this.turn;
    this.hasSlid = true;
    for (const cell of flow.order) {
      if (codes[cell] !== EMPTY) continue;
      const sides = flow.slidesFrom[cell];
      let from = 0;
      for (const side of sides) if (codes[side] & LOOSE) from = from ? random.pick(sides) : side;
      if (!from) continue;
      this.move(from, cell, [layout.places[from], layout.places[cell]]);
      this.drain(flow.lanes[flow.laneOf[cell]]);
      this.drain(flow.lanes[flow.laneOf[from]]);
      return true;
    }
    return false;
  }

  private move(from: number, to: number, path: readonly Waypoint[]): void {
    const { turn } = this;
    const code = turn.codes[from];
    const id = turn.ids[from];
    if (code & CARRIES) turn.exchange(from, to);
    else {
      turn.put(to, code, id);
      turn.put(from, EMPTY);
    }
    const earlier = this.hasSlid ? this.ends.indexOf(from) : -1;
    if (earlier < 0) this.begin(id, to, path);
    else {
      this.falls[earlier].path = this.falls[earlier].path.concat(path.slice(1));
      this.ends[earlier] = to;
    }
  }

  private begin(id: number, cell: number, path: readonly Waypoint[]): void {
    this.falls.push({ id, path, spawned: null });
    this.ends.push(cell);
  }
}

/** Moves and spawns pieces until none can fall: straight wherever that is possible, else diagonally. */
export function settle(turn: Turn): void {
  const firstNewId = turn.nextId;
  const tracker = new FallTracker(turn);
  let hasGaps = false;
  for (const lane of turn.flow.lanes) if (tracker.drain(lane)) hasGaps = true;
  while (hasGaps) hasGaps = tracker.slide();

  const { falls, ends } = tracker;
  if (!falls.length) return;
  refill(turn, ends);
  for (let index = 0; index < ends.length; index++) {
    if (falls[index].id >= firstNewId) falls[index].spawned = turn.pieceAt(ends[index]);
  }
  turn.changed = turn.changed.length ? turn.changed.concat(ends) : ends;
  turn.events.push({ type: 'fell', falls });
}
