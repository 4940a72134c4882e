import type { Place } from '@puzzle/merge-core';
import { Batch } from '@puzzle/three-kit';
import { type BufferGeometry, Color, type Material } from 'three';
import type { DrawnPiece } from '../board/board-state';
import type { Layout } from './layout';

/** A straight run of buildings, which cars drive round. `row` and `col` are its first cell. */
export interface Block extends Place {
  readonly rows: number;
  readonly cols: number;
}

const CAPACITY = 40;
/** From the middle of a tile to the near lane of its street. */
const LANE = 0.46;
/** The radius of a turn. */
const BEND = 0.1;
const APPEAR_MS = 400;

/** Tents and gardens have no street. */
export const hasStreet = ({ thing }: Pick<DrawnPiece, 'thing'>): boolean => typeof thing === 'number' && thing > 1;

/** Each run along a row, and each run of two or more down a column. */
export function blocksOf(buildings: readonly Place[]): Block[] {
  const built = new Set(buildings.map(({ row, col }) => `${row} ${col}`));
  const has = (row: number, col: number): boolean => built.has(`${row} ${col}`);
  return buildings.flatMap(({ row, col }) => {
    let [rows, cols] = [1, 1];
    while (has(row, col + cols)) cols++;
    while (has(row + rows, col)) rows++;
    return [
      ...(has(row, col - 1) ? [] : [{ row, col, rows: 1, cols }]),
      ...(has(row - 1, col) || rows === 1 ? [] : [{ row, col, rows, cols: 1 }]),
    ];
  });
}

/** Where a car is once it has driven that far clockwise round a block. `heading` is its turn from facing +Z. */
export function carOn({ row, col, rows, cols }: Block, distance: number): Place & { heading: number } {
  const halves = [cols, rows].map((cells) => (cells - 1) / 2 + LANE - BEND);
  const arc = (BEND * Math.PI) / 2;
  let left = distance % (4 * (halves[0] + halves[1] + arc));
  let side = 0;
  while (left > 2 * halves[side % 2] + arc) left -= 2 * halves[side++ % 2] + arc;
  const [half, out] = [halves[side % 2], halves[1 - (side % 2)]];
  const bend = Math.max(0, left - 2 * half) / BEND;
  const [x, z] = [Math.min(left - half, half) + BEND * Math.sin(bend), -out - BEND * Math.cos(bend)];
  const turn = (side * Math.PI) / 2;
  return {
    row: row + (rows - 1) / 2 + x * Math.sin(turn) + z * Math.cos(turn),
    col: col + (cols - 1) / 2 + x * Math.cos(turn) - z * Math.sin(turn),
    heading: Math.PI / 2 - turn - bend,
  };
}

/** Cars in the streets. Their places follow from the board and the time alone, so a reload shows the same picture. */
export class Traffic extends Batch {
  private blocks = new Map<string, { block: Block; size: number }>();
  private readonly look = new Color();

  constructor(car: BufferGeometry, material: Material) {
    super(car, material, CAPACITY);
  }

  /** Call it whenever the buildings have come to rest. The cars of a new block grow in, unless `atOnce`. */
  route(pieces: Iterable<DrawnPiece>, atOnce: boolean): void {
    const buildings = [...pieces]
      .filter(hasStreet)
      .map(({ row, col }) => ({ row: Math.round(row), col: Math.round(col) }));
    this.blocks = new Map(
      blocksOf(buildings).map((block) => {
        const key = Object.values(block).join();
        return [key, { block, size: atOnce ? 1 : (this.blocks.get(key)?.size ?? 0) }];
      }),
    );
  }

  /** `growth` is from 0 to 1. Returns whether any car is still growing in. */
  draw({ grid }: Layout, growth: number, elapsed: number, time: number): boolean {
    let isEasing = false;
    this.begin();
    for (const entry of this.blocks.values()) {
      const { block } = entry;
      const length = block.rows + block.cols;
      const seed = block.row * 0.618 + block.col * 0.27 + block.rows * 0.41;
      const cars = Math.floor((length - 1) * (0.25 + 0.3 * growth) + (seed % 1));
      entry.size = Math.min(1, entry.size + elapsed / APPEAR_MS);
      isEasing ||= entry.size < 1;
      for (let car = 0; car < cars; car++) {
        const place = carOn(block, time * 0.42 + seed * 9 + car * (0.7 * length + 0.3));
        grid.toWorld(place, this.pose.position);
        this.pose.rotation.y = place.heading;
        this.pose.scale.setScalar(entry.size);
        this.put(this.look.setRGB(1, 1, seed * 3 + car * 0.38));
      }
    }
    return isEasing;
  }
}
