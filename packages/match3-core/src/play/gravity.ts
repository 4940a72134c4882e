import { EMPTY, LOOSE, PLAIN_GEM } from '../board/code';
import { MAX_LENGTH } from '../board/layout';
import type { Fall, Waypoint } from '../event';
import type { OpenPiece } from '../piece';
import { Marks } from '../turn/marks';
import type { Turn } from '../turn/turn';
import type { Lane } from './flow';
import { refill } from './refill';

interface OpenFall extends Fall<OpenPiece> {
  readonly path: Waypoint[];
  spawned: OpenPiece | null;
}

// Which fall, if any, has brought the piece that is on each cell.
const landed = new Marks();
const fallAt = new Int16Array(MAX_LENGTH);

/** Most falls are of one cell, and for those a literal is far quicker than `slice`. */
function stretch(waypoints: readonly Waypoint[], first: number, last: number): Waypoint[] {
  if (first === last) return [waypoints[first]];
  return first + 1 === last ? [waypoints[first], waypoints[last]] : waypoints.slice(first, last + 1);
}

/** The falls of one settling, and the cell where each has got to. */
class FallTracker {
  readonly falls: OpenFall[] = [];
  readonly ends: number[] = [];

  constructor(private readonly turn: Turn) {
    landed.clear();
  }

  /** Closes the gaps in a lane and fills it from its spawn cell. Returns whether any of it stays empty. */
  drain({ cells, waypoints, spawns }: Lane): boolean {
    const { turn } = this;
    const { codes } = turn;
    let hasGaps = false;
    let gap = -1;
    for (let along = cells.length - 1; along >= 0; along--) {
      const code = codes[cells[along]];
      if (code === EMPTY) {
        if (gap < 0) gap = along;
      } else if (gap >= 0 && code & LOOSE) {
        this.move(cells[along], cells[gap], stretch(waypoints, along, gap));
        gap--;
      } else if (gap >= 0) {
        hasGaps = true;
        gap = -1;
      }
    }
    for (; spawns && gap >= 0; gap--) {
      turn.put(cells[gap], PLAIN_GEM, turn.nextId++);
      this.begin(cells[gap], stretch(waypoints, 0, gap));
    }
    return hasGaps || gap >= 0;
  }

  /** Slides one piece diagonally into a cell that nothing feeds straight. Returns whether there was one. */
  slide(): boolean {
    const { codes, layout, flow, random } = this.turn;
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

  private move(from: number, to: number, path: Waypoint[]): void {
    const { turn } = this;
    turn.exchange(from, to);
    if (landed.has(from)) {
      const fall = fallAt[from];
      this.falls[fall].path.push(...path.slice(1));
      this.land(fall, to);
    } else {
      // A piece that starts on an outlet has not come out of it in this fall.
      path[0] = turn.layout.places[from];
      this.begin(to, path);
    }
  }

  private begin(cell: number, path: Waypoint[]): void {
    this.land(this.falls.push({ id: this.turn.ids[cell], path, spawned: null }) - 1, cell);
  }

  private land(fall: number, cell: number): void {
    landed.add(cell);
    fallAt[cell] = fall;
    this.ends[fall] = cell;
  }
}

/** Moves and spawns pieces until none can fall: straight wherever that is possible, else diagonally. */
export function settle(turn: Turn): void {
  const { ids, nextId: firstNewId } = turn;
  const tracker = new FallTracker(turn);
  let hasGaps = false;
  for (const lane of turn.flow.lanes) if (tracker.drain(lane)) hasGaps = true;
  while (hasGaps) hasGaps = tracker.slide();

  const { falls, ends } = tracker;
  if (!falls.length) return;
  refill(turn, ends);
  for (let index = 0; index < ends.length; index++) {
    const cell = ends[index];
    turn.changed.push(cell);
    if (ids[cell] >= firstNewId) falls[index].spawned = turn.pieceAt(cell);
  }
  turn.events.push({ type: 'fell', falls });
}
