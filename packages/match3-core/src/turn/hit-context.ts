import type { Obstacle } from '../event';
import type { Turn } from './turn';

/** The part of a wave that a mechanic may use when it is hit. It cannot hit other cells or end the wave. */
export interface HitContext {
  readonly turn: Turn;
  /** The wave's points so far, before its multiplier. */
  points: number;
  /** Notes that an obstacle has lost a layer. */
  damage(obstacle: Obstacle, cell: number, left: number): void;
}
