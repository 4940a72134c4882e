import type { Progress } from '@puzzle/three-kit';
import { GRADE_SIZE } from './grade-ids';

/** Being stuck on a few levels does not close a grade. */
const ALWAYS_OPEN = 10;
/** A win is stored as one number that is higher for more stars, and then for fewer moves. */
const A_STAR = 1000;

const INDEXES = [...Array(GRADE_SIZE).keys()];

const peakOf = (grade: number, index: number): string => `g${grade + 1}.${index + 1}`;

/**
 * The wins in the grades. With a record each, 3,000 of them would fill the browser's storage, so each is one peak of
 * about 14 bytes. Peaks merge by taking the higher, which keeps the better win.
 */
export class GradeProgress {
  constructor(private readonly progress: Progress) {}

  /** 0 until the level is won. */
  stars(grade: number, index: number): number {
    return Math.floor(this.progress.peak(peakOf(grade, index)) / A_STAR);
  }

  bestMoves(grade: number, index: number): number | undefined {
    const peak = this.progress.peak(peakOf(grade, index));
    return peak ? A_STAR - (peak % A_STAR) : undefined;
  }

  /** Returns whether it beat an earlier win. */
  keep(grade: number, index: number, stars: number, moves: number): boolean {
    const name = peakOf(grade, index);
    const earlier = this.progress.peak(name);
    this.progress.reach(name, (stars + 1) * A_STAR - Math.min(moves, A_STAR - 1));
    return earlier > 0 && this.progress.peak(name) > earlier;
  }

  isOpen(grade: number, index: number): boolean {
    if (this.stars(grade, index)) return true;
    let unwon = 0;
    for (let earlier = 0; earlier < index && unwon < ALWAYS_OPEN; earlier++) if (!this.stars(grade, earlier)) unwon++;
    return unwon < ALWAYS_OPEN;
  }

  wonIn(grade: number): number {
    return INDEXES.filter((index) => this.stars(grade, index)).length;
  }

  starsIn(grade: number): number {
    return INDEXES.reduce((sum, index) => sum + this.stars(grade, index), 0);
  }

  /** The level after `index` if it is open, else the lowest unwon one, else the first. */
  next(grade: number, index = -1): number {
    if (index >= 0 && index + 1 < GRADE_SIZE && this.isOpen(grade, index + 1)) return index + 1;
    return INDEXES.find((each) => !this.stars(grade, each)) ?? 0;
  }
}
