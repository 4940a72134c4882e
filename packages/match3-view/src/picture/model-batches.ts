import { COLORS } from '@puzzle/match3-core';
import { Batch, ModelBuilder, type Quality } from '@puzzle/three-kit';
import { Color, Group, type Material, type Object3D, PlaneGeometry } from 'three';
import type { Color as GemColor, Piece, Special } from '../rules-types';
import type { PropName, Theme } from '../theme';
import { glossy } from './art/glossy';

/** Every cell of the largest board, and as many again that are fading or falling in. */
const CAPACITY = 160;
/** Enough for a number of two digits on every cell. */
const STROKES = 14 * CAPACITY;

/** The arrows or rockets of each special, in quarter turns from +X. */
const ARMS: Partial<Record<Special, readonly number[]>> = { row: [0, 2], column: [1, 3], cross: [0, 1, 2, 3] };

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
      look && new Batch(look.model, look.material ?? material, 2 * CAPACITY),
    ]);
    // Brighter than white, so that it reads in a dim scene.
    const stroke = new ModelBuilder().add(new PlaneGeometry(), new Color().setScalar(2), { paint: true }).build();
    this.props = { ...Object.fromEntries(props), stroke: new Batch(stroke, material, STROKES) };
    this.add(...this.gems, ...(Object.values(this.props) as Batch[]));
  }

  set quality(quality: Quality) {
    for (const batch of this.gems) batch.material = this.theme.gemMaterials[quality];
  }

  begin(): void {
    for (const batch of this.children as Batch[]) batch.begin();
  }

  /** The colour of a gem, by its letter, or of a prop. */
  colorOf(name: string): number {
    return (this.theme.gems[COLORS.indexOf(name as GemColor)] ?? this.theme.props[name])?.color ?? 0xffffff;
  }

  /** A piece, with whatever marks it as a special. `heat`, from 0 to 1, brightens it. A plug-in draws its own. */
  putPiece(piece: Piece, pose: Object3D, heat: number, time: number): void {
    const batch = piece.type === 'gem' ? this.gems[COLORS.indexOf(piece.color)] : this.props[piece.type];
    const special = 'special' in piece && piece.special;
    this.tint.setScalar(1 + 1.5 * heat);
    this.poseIn(batch, pose);
    // The gem makes room for its rotor.
    if (special === 'propeller') batch?.pose.translateY(-0.08 * pose.scale.y).scale.multiplyScalar(0.88);
    batch?.put(this.tint);
    if (special) this.putSpecial(special, piece.type === 'special', pose, time);
  }

  putProp(name: PropName, pose: Object3D, color = 0xffffff): void {
    this.poseIn(this.props[name], pose)?.put(this.tint.set(color));
  }

  /** A special with no colour is a model of its own, and sways like any piece. A gem's marks face the player. */
  private putSpecial(special: Special, isAlone: boolean, pose: Object3D, time: number): void {
    const throb = 0.5 + 0.5 * Math.sin(time * 5);
    const mark = (name: PropName, arrange: (copy: Object3D) => void, swell = 1): void => {
      const batch = this.poseIn(this.props[name], pose);
      if (!batch) return;
      if (!isAlone) batch.pose.quaternion.identity();
      if (!isAlone) batch.pose.scale.setScalar(pose.scale.z * swell);
      arrange(batch.pose);
      batch.put();
    };
    for (const quarters of ARMS[special] ?? [])
      mark(isAlone ? 'rocket' : 'arrow', (copy) => copy.rotateZ((quarters * Math.PI) / 2), 0.96 + 0.1 * throb);
    if (special === 'bomb')
      mark(isAlone ? 'shell' : 'ring', (copy) => copy.rotateZ(isAlone ? 0 : time * 0.9), 0.98 + 0.05 * throb);
    if (special === 'propeller')
      mark('rotor', (copy) =>
        copy
          .translateY(isAlone ? 0 : 0.36 * pose.scale.y)
          .translateZ(0.25 * pose.scale.z)
          .rotateX(-1.05)
          .rotateZ(1.05 - time * 9),
      );
  }

  private poseIn(batch: Batch | undefined, { position, quaternion, scale }: Object3D): Batch | undefined {
    batch?.pose.position.copy(position);
    batch?.pose.quaternion.copy(quaternion);
    batch?.pose.scale.copy(scale);
    return batch;
  }
}
