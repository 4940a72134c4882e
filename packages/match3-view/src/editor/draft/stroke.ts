import { samePlace } from '@puzzle/three-kit';
import type { Place } from '../../rules-types';
import type { Brush } from './brush';
import { boardOf, type Draft } from './draft';
import { painted, unpainted } from './edits';

/** One press of a finger or a key, from cell to cell. It paints, or takes off what it started on. */
export class Stroke {
  private readonly removes: boolean;
  private readonly visited: Place[] = [];
  private last: Place;

  constructor(
    public draft: Draft,
    private readonly brush: Brush,
    start: Place,
  ) {
    this.removes = brush.isOn(boardOf(draft)[start.row][start.col]);
    this.last = start;
    this.touch(start);
  }

  /** Goes by neighbours, so that a fast finger leaves no gaps. */
  moveTo(target: Place): void {
    while (!this.brush.stamp && !samePlace(this.last, target)) {
      const { last: from } = this;
      const [rows, cols] = [target.row - from.row, target.col - from.col];
      this.last =
        Math.abs(rows) > Math.abs(cols)
          ? { ...from, row: from.row + Math.sign(rows) }
          : { ...from, col: from.col + Math.sign(cols) };
      if (this.brush.followsDrag || !this.visited.some((at) => samePlace(at, this.last))) this.touch(this.last, from);
    }
  }

  private touch(at: Place, from?: Place): void {
    this.visited.push(at);
    this.draft = this.removes ? unpainted(this.draft, this.brush, at) : painted(this.draft, this.brush, at, from);
  }
}
