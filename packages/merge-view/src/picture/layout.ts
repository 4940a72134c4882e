import type { Place } from '@puzzle/merge-core';
import { CellGrid } from '@puzzle/three-kit';
import { MathUtils, Vector3 } from 'three';
import { FROM_CORNER, FROM_FRONT, type Viewpoint } from './camera';

export type Landscape = 'desert' | 'island' | 'river' | 'mountain';

/** Where a city is built. Chapters count from 0, and those of one landscape may differ in their season. */
export interface Setting {
  readonly landscape: Landscape;
  readonly chapter?: number;
}

/** The most columns and rows of a desert board that is seen from its corner. */
const CLASSIC_SIZE = 5;
/** A board that is narrower than this many tiles gives up to `SHORE` on each side to its scenery. */
const ROOMY_WIDTH = 7.8;
const SHORE = 0.5;

/** The shape of a board in its setting: all that stays the same for a whole game. */
export class Layout {
  readonly landscape: Landscape;
  readonly chapter: number;
  readonly grid: CellGrid;
  readonly viewpoint: Viewpoint;
  readonly land: Place[] = [];
  readonly blocked: Place[] = [];
  /** The same for layouts that look the same. */
  readonly key: string;

  /** `plan` has a `#` for each blocked cell. */
  constructor(plan: readonly (readonly unknown[])[], { landscape, chapter = 0 }: Setting) {
    const [rows, cols] = [plan.length, plan[0].length];
    this.landscape = landscape;
    this.chapter = chapter;
    this.grid = new CellGrid({ rows, cols, plane: 'floor' });
    this.viewpoint = landscape === 'desert' && Math.max(rows, cols) <= CLASSIC_SIZE ? FROM_CORNER : FROM_FRONT;
    for (const [row, line] of plan.entries()) {
      for (const [col, thing] of line.entries()) (thing === '#' ? this.blocked : this.land).push({ row, col });
    }
    this.key = JSON.stringify([landscape, chapter, rows, cols, this.blocked]);
  }

  /** What must be on screen: the land on its base, the middle of each blocked cell, and a tower on any tile. */
  bounds({ rim, depth }: { rim: number; depth: number }, towerHeight: number): Vector3[] {
    const cornersOf = (place: Place, reach: number, y: number): Vector3[] =>
      [-reach, reach].flatMap((x) => [-reach, reach].map((z) => this.grid.toWorld(place).add({ x, y, z })));
    const points = [
      ...this.blocked.flatMap((place) => cornersOf(place, 0.2, 0)),
      ...this.land.flatMap((place) => [
        ...cornersOf(place, 0.54 + rim, 0),
        ...cornersOf(place, 0.54 + rim, -depth),
        this.grid.toWorld(place).setY(towerHeight),
      ]),
    ];
    if (this.landscape === 'desert') return points;
    const across = points.map(({ x, z }) => this.viewpoint.across(x, z));
    const [left, right] = [Math.min(...across), Math.max(...across)];
    const shore = MathUtils.clamp((ROOMY_WIDTH - right + left) / 2, 0, SHORE);
    const sides = [left - shore, right + shore].map((side) => this.viewpoint.onGround(side, 0));
    return [...points, ...sides.map(([x, z]) => new Vector3(x, 0, z))];
  }
}
