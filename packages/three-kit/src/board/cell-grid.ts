import { Plane, type Ray, Vector3 } from 'three';

/** Rows count from the top and columns from the left, both from 0. Fractions lie between cells. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface CellGridOptions {
  readonly rows: number;
  readonly cols: number;
  /** The width of a cell. */
  readonly pitch?: number;
  /** A floor lies in X and Z, with rows coming toward the viewer; a wall stands in X and Y. */
  readonly plane: 'floor' | 'wall';
  /** How far off the plane fingers meet the pieces. */
  readonly lift?: number;
}

export const samePlace = (a?: Place, b?: Place): boolean => !!a && a.row === b?.row && a.col === b.col;

/** Where a board's cells are in the world, centred on the origin: for its picture, its picking and its mirror. */
export class CellGrid {
  readonly rows: number;
  readonly cols: number;
  readonly pitch: number;
  private readonly down: Vector3;
  private readonly surface: Plane;

  constructor({ rows, cols, pitch = 1, plane, lift = 0 }: CellGridOptions) {
    this.rows = rows;
    this.cols = cols;
    this.pitch = pitch;
    this.down = plane === 'floor' ? new Vector3(0, 0, 1) : new Vector3(0, -1, 0);
    this.surface = new Plane(plane === 'floor' ? new Vector3(0, 1, 0) : new Vector3(0, 0, 1), -lift);
  }

  /** The centre of a cell, on the plane. */
  toWorld({ row, col }: Place, target = new Vector3()): Vector3 {
    target.copy(this.down).multiplyScalar((row - (this.rows - 1) / 2) * this.pitch);
    return target.setX((col - (this.cols - 1) / 2) * this.pitch);
  }

  /** The centre of a cell, where a finger meets it. */
  touchPoint(place: Place): Vector3 {
    return this.toWorld(place).addScaledVector(this.surface.normal, -this.surface.constant);
  }

  /** Where a ray meets the grid, in fractions of cells, on the board or off it. */
  locate(ray: Ray): Place | undefined {
    const hit = ray.intersectPlane(this.surface, new Vector3());
    if (!hit) return undefined;
    return {
      row: hit.dot(this.down) / this.pitch + (this.rows - 1) / 2,
      col: hit.x / this.pitch + (this.cols - 1) / 2,
    };
  }

  /** The cell that holds a place, if it is on the board. */
  cellAt(place: Place): Place | undefined {
    const row = Math.floor(place.row + 0.5);
    const col = Math.floor(place.col + 0.5);
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? { row, col } : undefined;
  }
}
