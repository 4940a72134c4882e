import type { Layout } from '@puzzle/merge-view';
import { Batch } from '@puzzle/three-kit';
import { Group, type Material, type Object3D } from 'three';
import { modelOf } from '../models/mason';
import { balloon, bird, boat, camel, camelLeg, sails } from '../models/travellers';

const MODELS = { balloon, bird, boat, camel, camelLeg, sails };
const CAPACITY = 20;

type Kind = keyof typeof MODELS;

/** Lists a traveller for this frame. `heading` is 0 toward the camera and a quarter turn to the right. */
export type Move = (
  kind: Kind,
  at: readonly [across: number, y: number, down: number],
  heading: number,
  pose?: (pose: Object3D) => unknown,
) => void;

export const RIGHTWARD = Math.PI / 2;

/** How far across the screen something is that passes again and again. It starts at `start`. */
export const passing = (start: number, distance: number, reach = 13): number =>
  Math.sign(distance || 1) * (((Math.sign(distance || 1) * start + Math.abs(distance) + reach) % (2 * reach)) - reach);

/** A skein of birds over the far side of the board. */
export function birds(move: Move, time: number, down: number): void {
  for (let index = 0; index < 3; index++) {
    const across = passing(-0.2 - 0.6 * index, 0.55 * time);
    move('bird', [across, 2.2, down + [0, 0.45, -0.25][index]], 0.4, ({ scale }) =>
      scale.setY(0.55 + 0.5 * Math.sin(6 * time + index)),
    );
  }
}

/** All that moves in the scenery. Each kind on show is a draw call, so a landscape keeps to two. */
export class Travellers extends Group {
  private readonly batches: Record<string, Batch> = {};

  constructor(material: Material) {
    super();
    for (const [kind, build] of Object.entries(MODELS))
      this.batches[kind] = new Batch(modelOf(build), material, CAPACITY);
    this.add(...Object.values(this.batches));
  }

  /** Clears the last frame's. */
  begin({ viewpoint }: Layout): Move {
    for (const batch of Object.values(this.batches)) batch.begin();
    return (kind, [across, y, down], heading, adjust): void => {
      const batch = this.batches[kind];
      const [x, z] = viewpoint.onGround(across, down);
      batch.pose.position.set(x, y, z);
      batch.pose.rotation.set(0, viewpoint.turn + heading, 0, 'YXZ');
      adjust?.(batch.pose);
      batch.put();
    };
  }
}
