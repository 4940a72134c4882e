import { COLORS } from '@puzzle/match3-core';
import { Batch, type Quality } from '@puzzle/three-kit';
import { Color, Group, type Material, type Object3D } from 'three';
import type { Piece, Special } from '../rules-types';
import type { PropName, Theme } from '../theme';
import { glossy } from './art/glossy';

/** Every cell of the largest board, and as many again that are fading or falling in. */
const CAPACITY = 160;

/** The arrows of each special, in quarter turns from +X. */
const ARROWS: Record<Special, readonly number[]> = { row: [0, 2], column: [1, 3], cross: [0, 1, 2, 3], bomb: [] };

/** Every model of a theme, each in one draw call. */
export class ModelBatches extends Group {
  /** For the board and other things that glass may show through. */
  readonly opaque = glossy();
  readonly gems: readonly Batch[];
  readonly props: Partial<Record<PropName, Batch>>;
  private readonly tint = new Color();

  constructor(
    private readonly theme: Theme,
    quality: Quality,
  ) {
    super();
    // Glass draws everything opaque a second time, and these are never behind it.
    const material: Material = Object.assign(glossy(), { transparent: true });
    this.gems = theme.gems.map(({ model }) => new Batch(model, theme.gemMaterials[quality], CAPACITY));
    const props = Object.entries(theme.props).map(([name, look]) => [
      name,
      new Batch(look.model, look.material ?? material, 2 * CAPACITY),
    ]);
    this.props = Object.fromEntries(props);
    this.add(...this.gems, ...Object.values(this.props));
  }

  set quality(quality: Quality) {
    for (const batch of this.gems) batch.material = this.theme.gemMaterials[quality];
  }

  begin(): void {
    for (const batch of this.children as Batch[]) batch.begin();
  }

  /** `heat`, from 0 to 1, brightens it. */
  putPiece(piece: Piece, pose: Object3D, heat = 0): void {
    const batch = piece.type === 'gem' ? this.gems[COLORS.indexOf(piece.color)] : this.props[piece.type];
    this.putPosed(batch, pose, this.tint.setScalar(1 + 1.5 * heat));
  }

  /** The arrows or ring that mark a special. `throb` is from 0 to 1. */
  putSpecial(special: Special, { position, scale }: Object3D, throb: number, time: number): void {
    const mark = (name: PropName, turn: number, size: number): void => {
      const batch = this.props[name];
      batch?.pose.position.copy(position);
      batch?.pose.rotation.set(0, 0, turn);
      batch?.pose.scale.setScalar(scale.z * size);
      batch?.put();
    };
    for (const quarters of ARROWS[special]) mark('arrow', (quarters * Math.PI) / 2, 0.96 + 0.1 * throb);
    if (special === 'bomb') mark('ring', time * 0.9, 0.98 + 0.05 * throb);
  }

  putProp(name: PropName, pose: Object3D, color = 0xffffff): void {
    this.putPosed(this.props[name], pose, this.tint.set(color));
  }

  private putPosed(batch: Batch | undefined, { position, quaternion, scale }: Object3D, tint: Color): void {
    batch?.pose.position.copy(position);
    batch?.pose.quaternion.copy(quaternion);
    batch?.pose.scale.copy(scale);
    batch?.put(tint);
  }
}
