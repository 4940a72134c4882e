import type { Progress } from '../saves/progress';

const ALWAYS_OPEN = 3;

/** Levels in order, and which of them the player may open. Positions count from 0. */
export class Campaign<Level extends { readonly id: string }> {
  constructor(
    readonly levels: readonly Level[],
    private readonly progress: Progress,
  ) {}

  /** 0 until the level is won. */
  stars(index: number): number {
    return this.progress.best(this.levels[index].id)?.stars ?? 0;
  }

  get totalStars(): number {
    return this.levels.reduce((sum, _level, index) => sum + this.stars(index), 0);
  }

  get unwon(): number[] {
    return [...this.levels.keys()].filter((index) => !this.stars(index));
  }

  /** Being stuck on one level, or even two, does not end the game. */
  isOpen(index: number): boolean {
    return this.stars(index) > 0 || this.unwon.slice(0, ALWAYS_OPEN).includes(index);
  }

  /** Whether the levels before it would open it. A level that was won through a link need not be. */
  isReached(index: number): boolean {
    return this.unwon.filter((unwon) => unwon < index).length < ALWAYS_OPEN;
  }

  /** The level after `index` if it is open, else the lowest unwon one, else the first. */
  next(index = -1): number {
    const follows = index >= 0 && index + 1 < this.levels.length && this.isOpen(index + 1);
    return follows ? index + 1 : (this.unwon[0] ?? 0);
  }

  /** -1 for an id that is no level. */
  indexOf(id: string | undefined): number {
    return this.levels.findIndex((level) => level.id === id);
  }
}
