import { ModelBuilder } from '@puzzle/three-kit';
import type { BufferGeometry } from 'three';

export const QUARTER = Math.PI / 2;
export const FLAT = { flat: true } as const;
/** Stands a part that is built upward on the board's face instead. */
export const OUTWARD = { flat: true, turn: [QUARTER, 0, 0] } as const;

export function model(build: (parts: ModelBuilder) => void): BufferGeometry {
  const parts = new ModelBuilder();
  build(parts);
  return parts.build();
}

/** Repeats a part evenly round the middle of its cell. */
export function around(parts: ModelBuilder, count: number, start: number, build: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    parts.group({ turn: [0, 0, start + (index * 2 * Math.PI) / count] }, () => build(index));
  }
}
