import { type BufferAttribute, type BufferGeometry, Color, InstancedMesh, type Material, Object3D } from 'three';

const WHITE = new Color(0xffffff);

/** Copies of one model in one draw call, listed afresh each frame: `begin`, then set `pose` and `put` for each. */
export class Batch extends InstancedMesh {
  /** Where the next copy goes. `put` resets it. */
  readonly pose = new Object3D();

  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    // Bounds are worked out once, and would hide copies that move.
    this.frustumCulled = false;
    // The first colour changes the shader, so it comes before any frame.
    this.setColorAt(0, WHITE);
    this.begin();
  }

  begin(): void {
    this.count = 0;
    this.visible = false;
  }

  /** Copies past the capacity are left out. */
  put(color: Color = WHITE): void {
    const { pose, instanceMatrix, instanceColor } = this;
    if (this.count < instanceMatrix.count && instanceColor) {
      pose.updateMatrix();
      this.setMatrixAt(this.count, pose.matrix);
      this.setColorAt(this.count++, color);
      this.visible = true;
      this.upload(instanceMatrix);
      this.upload(instanceColor);
    }
    pose.position.set(0, 0, 0);
    pose.quaternion.identity();
    pose.scale.set(1, 1, 1);
  }

  /** Only the copies in use, which are often few. */
  private upload(attribute: BufferAttribute): void {
    if (!attribute.updateRanges.length) attribute.addUpdateRange(0, 0);
    attribute.updateRanges[0].count = this.count * attribute.itemSize;
    attribute.needsUpdate = true;
  }
}
