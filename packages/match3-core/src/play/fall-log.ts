import { barePiece } from '../board/contents';
import type { Fall, OpenEvent, Waypoint } from '../event';
import type { OpenPiece } from '../piece';
import type { Turn } from '../turn/turn';
import { withDeferredField } from './deferred-field';
import type { Lane } from './flow';
import { type Paths, pathsOf } from './paths';

/**
 * From this wave on, falls are noted as numbers, and become objects only if their event is read. A cascade through
 * teleporters can have 50,000 of them, which a bot or a server never looks at.
 */
const DEFER_FROM_WAVE = 8;

interface OpenFall extends Fall<OpenPiece> {
  path: readonly Waypoint[];
  spawned: OpenPiece | null;
}

/** Pieces that stood together in a lane and have each dropped by the same number of steps, or have come in. */
interface Run {
  readonly lane: Lane;
  /** Where along the lane the first of them has landed. */
  readonly landing: number;
  /** 0 for new pieces, which all start at the head of the lane. */
  readonly steps: number;
  count: number;
}

function fallsOf(runs: readonly Run[], ids: readonly number[], paths: Paths): OpenFall[] {
  const falls: OpenFall[] = [];
  for (const { lane, landing, steps, count } of runs) {
    for (let last = landing; last > landing - count; last--)
      falls.push({ id: ids[lane.cells[last]], path: paths.along(lane, steps && last - steps, last), spawned: null });
  }
  return falls;
}

/** It keeps a copy of the board as it is now. New pieces have no states, since the level has no arrivals. */
function deferredEvent(turn: Turn, runs: readonly Run[], paths: Paths, firstNewId: number): OpenEvent {
  const [{ roster }, ids, codes] = [turn, turn.ids.slice(), turn.codes.slice()];
  return withDeferredField({ type: 'fell' } as const, 'falls', () =>
    fallsOf(runs, ids, paths).map((fall) =>
      fall.id < firstNewId ? fall : { ...fall, spawned: barePiece(roster, codes[ids.indexOf(fall.id)], fall.id) },
    ),
  );
}

/** The falls of one settling, and the cell where each has got to. */
export class FallLog {
  readonly ends: number[] = [];
  private falls: OpenFall[] = [];
  private runs: Run[] | undefined;
  private readonly paths: Paths;
  private readonly firstNewId: number;
  /** Until something slides, no piece moves twice. */
  private hasSlid = false;

  constructor(private readonly turn: Turn) {
    this.paths = pathsOf(turn.layout, turn.flow);
    this.firstNewId = turn.nextId;
    this.runs = turn.waves >= DEFER_FROM_WAVE && !turn.level.arrivals.length ? [] : undefined;
  }

  /** A piece has landed at `last` along a lane, after `steps` steps, or with 0 is new. */
  drop(lane: Lane, steps: number, last: number): void {
    const { runs } = this;
    const to = lane.cells[last];
    if (!runs) {
      this.note(steps && lane.cells[last - steps], to, this.paths.along(lane, steps && last - steps, last));
      return;
    }
    const run = runs.length ? runs[runs.length - 1] : undefined;
    if (run?.lane === lane && run.steps === steps && run.landing - run.count === last) run.count++;
    else runs.push({ lane, landing: last, steps, count: 1 });
    this.ends.push(to);
  }

  /** Call it before the piece is moved. */
  beforeSlide(): void {
    if (this.runs) this.falls = fallsOf(this.runs, this.turn.ids, this.paths);
    this.runs = undefined;
    this.hasSlid = true;
  }

  slide(from: number, to: number): void {
    const { places } = this.turn.layout;
    this.note(from, to, [places[from], places[to]]);
  }

  /** Call it once the new pieces have their colours. */
  toEvent(): OpenEvent {
    const { turn, falls, ends, runs, firstNewId } = this;
    if (runs) return deferredEvent(turn, runs, this.paths, firstNewId);
    for (let index = 0; index < ends.length; index++) {
      if (falls[index].id >= firstNewId) falls[index].spawned = turn.pieceAt(ends[index]);
    }
    return { type: 'fell', falls };
  }

  private note(from: number, to: number, path: readonly Waypoint[]): void {
    const earlier = this.hasSlid && from ? this.ends.indexOf(from) : -1;
    if (earlier < 0) {
      this.falls.push({ id: this.turn.ids[to], path, spawned: null });
      this.ends.push(to);
      return;
    }
    const longer = this.falls[earlier].path.slice();
    for (let step = 1; step < path.length; step++) longer.push(path[step]);
    this.falls[earlier].path = longer;
    this.ends[earlier] = to;
  }
}
