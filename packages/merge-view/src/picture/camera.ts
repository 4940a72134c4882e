import type { Place } from '@puzzle/merge-core';
import { MathUtils, OrthographicCamera, Vector3 } from 'three';

/** Where a board is seen from: `turn` is from the front toward the right, and `rise` is from the ground. */
export class Viewpoint {
  readonly turn: number;
  readonly rise: number;
  /** From the board to the camera. */
  readonly toCamera: Vector3;

  /** In degrees. The fields are in radians. */
  constructor(turn: number, rise: number) {
    this.turn = MathUtils.degToRad(turn);
    this.rise = MathUtils.degToRad(rise);
    this.toCamera = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - this.rise, this.turn);
  }

  /** How far a point of the ground is to the right of the board's middle. */
  across(x: number, z: number): number {
    return x * Math.cos(this.turn) - z * Math.sin(this.turn);
  }

  /** How far a point of the ground is from the board's middle toward the camera. */
  down(x: number, z: number): number {
    return x * Math.sin(this.turn) + z * Math.cos(this.turn);
  }

  onGround(across: number, down: number): [x: number, z: number] {
    return [this.across(across, -down), this.down(-across, down)];
  }

  /** Whether something of that height stands between the camera and a cell, or within `margin` of doing so. */
  hides({ row, col }: Place, height: number, cell: Place, margin: number): boolean {
    const [x, z] = [col - cell.col, row - cell.row];
    const nearer = this.down(x, z);
    return (
      nearer > 0.5 && Math.abs(this.across(x, z)) < 0.3 + margin && nearer < 0.1 + margin + height / Math.tan(this.rise)
    );
  }

  aim(camera: OrthographicCamera): OrthographicCamera {
    camera.position.copy(this.toCamera).multiplyScalar(60);
    camera.lookAt(0, 0, 0);
    return camera;
  }
}

export const FROM_CORNER: Viewpoint = new Viewpoint(45, 55);
/** Seen from its corner, a board of seven columns would be ten tiles wide. From here it is eight. */
export const FROM_FRONT: Viewpoint = new Viewpoint(13, 56);

export const createCamera = (viewpoint = FROM_CORNER): OrthographicCamera =>
  viewpoint.aim(new OrthographicCamera(-1, 1, 1, -1, 1, 120));
