import { keyOf } from '../picture/pen';
import type { EventOf, Place } from '../rules-types';

/** How long a blast takes to cross a cell, and a special to go off once it is hit. */
export const BLAST_MS_A_CELL = 32;
const FUSE_MS = 90;
/** How long a colour clearer's bolts hold before their targets burst. */
export const BOLT_MS = 420;
export const FLIGHT_MS = 720;

/** When each thing in one wave is seen to happen, in milliseconds from its start. */
export class WaveClock {
  private readonly hits = new Map<string, number>();
  /** A propeller's target waits for it, whatever else passes. */
  private readonly landings = new Map<string, number>();
  private readonly changes = new Map<string, number>();
  private takeOff = 0;
  private landing?: number;
  /** When the latest match or blast passes a place. */
  private passes: (place: Place) => number = () => 0;

  hitTime(cell: Place): number {
    return this.landings.get(keyOf(cell)) ?? this.hits.get(keyOf(cell)) ?? 0;
  }

  match({ cells }: EventOf<'matched'>): void {
    for (const cell of cells) this.hit(cell, 0);
  }

  /** Returns when it goes off. */
  fire({ at, effect, cells }: EventOf<'fired'>): number {
    const start = this.landing ?? this.hitTime(at) + FUSE_MS;
    const spread = start + (effect.startsWith('color') ? BOLT_MS : 0);
    this.landing = undefined;
    if (effect === 'propeller') this.takeOff = start;
    this.passes = ({ row, col }) => spread + Math.hypot(row - at.row, col - at.col) * BLAST_MS_A_CELL;
    this.hits.set(keyOf(at), spread);
    for (const cell of cells) this.hit(cell, this.passes(cell));
    return start;
  }

  /** Returns when it takes off. The next blast is its landing. */
  fly({ to }: EventOf<'flew'>): number {
    const start = this.takeOff;
    this.landing = start + FLIGHT_MS;
    this.landings.set(keyOf(to), this.landing);
    return start;
  }

  /** When the latest match or blast changes some cells. It is never before an earlier change to one of them. */
  change(cells: readonly Place[], time = Math.max(0, ...cells.map(this.passes))): number {
    const latest = Math.max(time, ...cells.map((cell) => this.changes.get(keyOf(cell)) ?? 0));
    for (const cell of cells) this.changes.set(keyOf(cell), latest);
    return latest;
  }

  private hit(cell: Place, time: number): void {
    this.hits.set(keyOf(cell), Math.min(time, this.hits.get(keyOf(cell)) ?? time));
  }
}
