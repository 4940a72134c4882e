import { type BufferAttribute, type BufferGeometry, Color, InstancedMesh, type Material, Object3D } from 'three';

const WHITE = new Color(0xffffff);
const channels = [0, 0, 0];

/** Sets one copy's values. The GPU is sent them only if they differ, so a batch that stands still costs no upload. */
function write(attribute: BufferAttribute, copy: number, values: readonly number[]): void {
  const { array, itemSize, updateRanges } = attribute;
  const start = copy * itemSize;
  let same = 0;
  while (same < itemSize && array[start + same] === Math.fround(values[same])) same++;
  if (same === itemSize) return;
  for (let index = same; index < itemSize; index++) array[start + index] = values[index];
  if (!updateRanges.length) attribute.addUpdateRange(0, 0);
  updateRanges[0].count = Math.max(updateRanges[0].count, start + itemSize);
  attribute.needsUpdate = true;
}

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
      write(instanceMatrix, this.count, pose.matrix.elements);
      write(instanceColor, this.count++, color.toArray(channels));
      this.visible = true;
    }
    pose.position.set(0, 0, 0);
    pose.quaternion.identity();
    pose.scale.set(1, 1, 1);
  }
}
