import { type CellGrid, Ease } from '@puzzle/three-kit';
import type { Vector3 } from 'three';
import { BLAST_MS_A_CELL, BOLT_MS, FLIGHT_MS } from '../board/wave-clock';
import type { Color, Effect, EventOf, Place } from '../rules-types';
import { drawFlight, drawRocket } from './flights';
import type { Moments } from './moments';
import type { Shape, Sprites } from './sprites';

const WHITE = 0xffffff;
const EIGHTH = Math.PI / 4;
/** In cells: further than any board is wide. */
const FAR = 10;

/** Beams by their directions in eighths of a turn, their width, and the radii of shock rings. */
const BLASTS: Record<Effect, { beams?: number[]; width?: number; rings?: number[] }> = {
  row: { beams: [0] },
  column: { beams: [2] },
  cross: { beams: [0, 2], rings: [1] },
  bomb: { rings: [1.3, 2] },
  propeller: { rings: [1.3] },
  landing: { rings: [0.7, 1.2] },
  color: { rings: [1.2] },
  'two-lines': { beams: [0, 2], width: 1.4, rings: [2] },
  star: { beams: [0, 1, 2, 3] },
  starburst: { beams: [0, 1, 2, 3], rings: [2.5, 4] },
  'wide-cross': { beams: [0, 2], width: 3, rings: [2] },
  'wide-star': { beams: [0, 1, 2, 3], width: 2.4, rings: [3] },
  'big-bomb': { rings: [1.6, 2.6, 3.6] },
  'color-specials': { rings: [1.5, 3] },
  board: { rings: [3, 6, 9, 12] },
};

const CRACKS: Record<string, Shape> = { block: 'rays', ice: 'glint', chain: 'ring', growth: 'swirl', tile: 'frame' };

/** Short-lived light: sparks, beams, rings and bolts. */
export class Flashes {
  constructor(
    private readonly sprites: Sprites,
    private readonly moments: Moments,
    private readonly grid: () => CellGrid,
  ) {}

  spark(place: Place, color: number): void {
    const at = this.grid().toWorld(place);
    this.moments.play(340, (age) => {
      this.sprites.put('glow', at, 1.3 + age, color, 1 - age);
      this.sprites.put('glint', at, 1.7 * Math.sin(Math.PI * age), WHITE, 1 - age, { turn: age });
    });
  }

  crack(obstacle: string, place: Place, color: number): void {
    const at = this.grid().toWorld(place);
    this.moments.play(320, (age) => this.sprites.put(CRACKS[obstacle] ?? 'rays', at, 1 + 0.8 * age, color, 1 - age));
  }

  ring(place: Place, radius: number, color: number): void {
    const at = this.grid().toWorld(place);
    this.moments.play(330 + radius * 45, (age) => {
      const size = 2 * radius * Ease.cubicOut(age);
      this.sprites.put('ring', at, size, color, 1 - age * age);
      this.sprites.put('ring', at, size, WHITE, 0.6 * (1 - age));
      this.sprites.put('rays', at, Math.min(size, 5), color, 0.6 * (1 - age), { turn: age });
    });
  }

  /** A whirlwind that grows and dies away. */
  whirl(place: Place, size: number, color: number, duration: number): void {
    this.moments.play(duration, (age, pen) => {
      const strength = Math.sin(Math.PI * age);
      pen.light('swirl', place, size * (0.6 + 0.4 * age), color, 0.6 * strength, { turn: -age * 9 });
      for (let star = 0; star < 6; star++) {
        const angle = star * 1.05 + age * 6;
        const at = { row: place.row + Math.sin(angle) * size * 0.4, col: place.col + Math.cos(angle) * size * 0.4 };
        pen.light('glint', at, Math.sqrt(size) * 0.6 * strength, WHITE, 1);
      }
    });
  }

  /** A band of light that climbs the board toward the HUD. */
  sweep(color: number): void {
    const { rows, cols } = this.grid();
    this.moments.play(800, (age, pen) => {
      const [row, strength] = [rows - age * (rows + 1), Math.sin(Math.PI * age)];
      pen.light('beam', { row, col: (cols - 1) / 2 }, cols + 2, color, strength, { height: 3 });
      for (let col = 0; col < cols; col++)
        pen.light('glint', { row: row + Math.sin(col * 4), col }, 1.4 * strength, WHITE, 1, { turn: age * 3 });
    });
  }

  fly(flight: EventOf<'flew'>, color: Color | null): void {
    const { rows, cols } = this.grid();
    const middle = { row: (rows - 1) / 2, col: (cols - 1) / 2 };
    this.moments.play(FLIGHT_MS, (age, pen) => drawFlight(pen, flight, color, middle, age));
  }

  blast({ effect, at: place, cells, color: own }: EventOf<'fired'>, color: number): void {
    const at = this.grid().toWorld(place);
    const { beams = [], width = 1, rings = [] } = BLASTS[effect];
    for (const radius of rings) this.ring(place, radius, color);
    for (const eighths of beams) this.beam(at, eighths * EIGHTH, width, color, !own);
    // Only a special with no colour of its own is a rocket.
    for (const eighths of own ? [] : beams) {
      this.moments.play(FAR * BLAST_MS_A_CELL, (age, pen) => {
        for (const half of [0, 4]) drawRocket(pen, place, (eighths + half) * EIGHTH, age * FAR);
      });
    }
    if (effect.startsWith('color')) for (const cell of cells) this.bolt(at, this.grid().toWorld(cell), color);
  }

  private beam(at: Vector3, turn: number, width: number, color: number, isTrail: boolean): void {
    const duration = 1.6 * FAR * BLAST_MS_A_CELL;
    this.moments.play(duration, (age) => {
      const reach = Math.min(FAR, (age * duration) / BLAST_MS_A_CELL + (isTrail ? 0 : 0.5));
      const fade = 1 - age * age;
      this.sprites.put('beam', at, 2 * reach, color, fade, { turn, height: width * 1.9 * fade });
      this.sprites.put('beam', at, 2 * reach, WHITE, fade, { turn, height: width * 0.7 * fade });
      // A rocket is its own head.
      for (const side of isTrail ? [] : [-reach, reach]) {
        const head = { x: at.x + Math.cos(turn) * side, y: at.y + Math.sin(turn) * side, z: at.z };
        this.sprites.put('glint', head, 1.4 + width, WHITE, reach < FAR ? 1 : 0, { turn });
      }
    });
  }

  private bolt(from: Vector3, to: Vector3, color: number): void {
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    const length = from.distanceTo(to);
    this.moments.play(BOLT_MS + length * BLAST_MS_A_CELL, (age) => {
      const reach = Math.min(1, age * 2.5);
      const middle = from.clone().lerp(to, reach / 2);
      this.sprites.put('beam', middle, length * reach * 1.1, color, 0.9, { turn, height: 0.4 });
      this.sprites.put('beam', middle, length * reach * 1.1, WHITE, 0.9, { turn, height: 0.12 });
      if (reach === 1) this.sprites.put('ring', to, 1.5 - 0.5 * age, WHITE, 0.9);
    });
  }
}
