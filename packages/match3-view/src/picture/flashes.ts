import type { Obstacle } from '@puzzle/match3-core';
import { type CellGrid, Ease, type Motion } from '@puzzle/three-kit';
import type { Vector3 } from 'three';
import { BLAST_MS_A_CELL, BOLT_MS, type EventOf } from '../board/event-player';
import type { Effect, Place } from '../rules-types';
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

const CRACKS: Record<Obstacle, Shape> = { block: 'rays', ice: 'glint', chain: 'ring', growth: 'swirl', tile: 'frame' };

interface Flash {
  /** From 0 to 1. */
  age: number;
  readonly draw: (age: number) => void;
}

/** Short-lived light: sparks, beams, rings and bolts. */
export class Flashes {
  private readonly live = new Set<Flash>();

  constructor(
    private readonly sprites: Sprites,
    private readonly motion: Motion,
    private readonly grid: () => CellGrid,
  ) {}

  clear(): void {
    this.live.clear();
  }

  draw(): void {
    for (const { draw, age } of this.live) draw(age);
  }

  spark(place: Place, color: number): void {
    const at = this.grid().toWorld(place);
    this.add(340, (age) => {
      this.sprites.put('glow', at, 1.3 + age, color, 1 - age);
      this.sprites.put('glint', at, 1.7 * Math.sin(Math.PI * age), WHITE, 1 - age, { turn: age });
    });
  }

  crack(obstacle: Obstacle, place: Place, color: number): void {
    const at = this.grid().toWorld(place);
    this.add(320, (age) => this.sprites.put(CRACKS[obstacle], at, 1 + 0.8 * age, color, 1 - age));
  }

  ring(place: Place, radius: number, color: number): void {
    const at = this.grid().toWorld(place);
    this.add(330 + radius * 45, (age) => {
      const size = 2 * radius * Ease.cubicOut(age);
      this.sprites.put('ring', at, size, color, 1 - age * age);
      this.sprites.put('ring', at, size, WHITE, 0.6 * (1 - age));
      this.sprites.put('rays', at, Math.min(size, 5), color, 0.6 * (1 - age), { turn: age });
    });
  }

  blast({ effect, at: place, cells }: EventOf<'fired'>, color: number): void {
    const at = this.grid().toWorld(place);
    const { beams = [], width = 1, rings = [] } = BLASTS[effect];
    for (const radius of rings) this.ring(place, radius, color);
    for (const eighths of beams) this.beam(at, eighths * EIGHTH, width, color);
    if (effect.startsWith('color')) for (const cell of cells) this.bolt(at, this.grid().toWorld(cell), color);
  }

  private beam(at: Vector3, turn: number, width: number, color: number): void {
    const duration = 1.6 * FAR * BLAST_MS_A_CELL;
    this.add(duration, (age) => {
      const reach = Math.min(FAR, (age * duration) / BLAST_MS_A_CELL + 0.5);
      const fade = 1 - age * age;
      this.sprites.put('beam', at, 2 * reach, color, fade, { turn, height: width * 1.9 * fade });
      this.sprites.put('beam', at, 2 * reach, WHITE, fade, { turn, height: width * 0.7 * fade });
      for (const side of [-reach, reach]) {
        const head = { x: at.x + Math.cos(turn) * side, y: at.y + Math.sin(turn) * side, z: at.z };
        this.sprites.put('glint', head, 1.4 + width, WHITE, reach < FAR ? 1 : 0, { turn });
      }
    });
  }

  private bolt(from: Vector3, to: Vector3, color: number): void {
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    const length = from.distanceTo(to);
    this.add(BOLT_MS + length * BLAST_MS_A_CELL, (age) => {
      const reach = Math.min(1, age * 2.5);
      const middle = from.clone().lerp(to, reach / 2);
      this.sprites.put('beam', middle, length * reach * 1.1, color, 0.9, { turn, height: 0.4 });
      this.sprites.put('beam', middle, length * reach * 1.1, WHITE, 0.9, { turn, height: 0.12 });
      if (reach === 1) this.sprites.put('ring', to, 1.5 - 0.5 * age, WHITE, 0.9);
    });
  }

  private async add(duration: number, draw: Flash['draw']): Promise<void> {
    const flash = { age: 0, draw };
    this.live.add(flash);
    await this.motion.tween(duration, (age) => Object.assign(flash, { age }), { ease: Ease.linear });
    this.live.delete(flash);
  }
}
