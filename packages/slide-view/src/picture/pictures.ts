import { Batch, Portraits, type Stage } from '@puzzle/three-kit';
import { Color, type Mesh, type Object3D, Vector3 } from 'three';
import type { Scene, Subject, Theme, VehicleMaker } from '../theme';

const FROM_THE_FRONT = new Vector3(0.75, 0.75, 1);

/** Pictures of the game's own models for its tips and menus, each drawn when first wanted. */
export class Pictures {
  private readonly portraits: Portraits;

  constructor(
    stage: Stage,
    private readonly theme: Theme,
    private readonly scene: Scene,
  ) {
    this.portraits = new Portraits(stage);
  }

  of(subject: Subject): string {
    const { model, color } = this.theme.lessonLooks[subject];
    return this.once(subject, 160, () => this.vehicle(model, color));
  }

  /** The menu's picture. */
  cover(chapter: number): string {
    return this.once(`cover ${chapter}`, 720, () => this.scene.cover(chapter, this.vehicle));
  }

  readonly vehicle: VehicleMaker = (model, color, [x, z] = [0, 0], heading = 0, size = 1) => {
    const batch = new Batch(this.theme.models[model], this.theme.material, 1);
    batch.pose.position.set(x, 0, z);
    batch.pose.rotation.y = heading;
    batch.pose.scale.setScalar(size);
    batch.put(new Color(color));
    return batch;
  };

  private once(name: string, width: number, build: () => Object3D): string {
    return this.portraits.of(name, [width, Math.round(width * 0.75)], () => {
      const model = build();
      // A vehicle's geometry is still in use on the board.
      const release = (): void =>
        model.traverse((part) => (part instanceof Batch ? part.dispose() : (part as Mesh).geometry?.dispose()));
      return { model, from: FROM_THE_FRONT, release };
    });
  }
}
