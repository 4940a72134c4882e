import type { OpenState, Piece } from '@puzzle/merge-core';
import { Ease, type Motion } from '@puzzle/three-kit';

type Moving = 'behind' | 'popping' | 'storing' | 'fetching';

/** The queue and the stored piece as they are on show. Each motion runs to 0. It needs no WebGL. */
export class HandState {
  queue: readonly Piece[] = [];
  stored: Piece | null = null;
  /** How many places the queue is short of where it belongs. It is below 0 as it moves back. */
  behind = 0;
  /** How small the first piece still is. */
  popping = 0;
  /** How far the stored piece has yet to fly from the hand, and the first piece from storage. */
  storing = 0;
  fetching = 0;

  constructor(private readonly motion: Motion) {}

  reset({ queue, stored }: Pick<OpenState, 'queue' | 'stored'>): void {
    this.motion.stop(this);
    Object.assign(this, { queue, stored: stored[0] ?? null, behind: 0, popping: 0, storing: 0, fetching: 0 });
  }

  advance(queue: readonly Piece[]): void {
    this.queue = queue;
    this.settle(260, { behind: 1 });
  }

  replaceHead(piece: Piece): Promise<void> {
    this.queue = this.queue.with(0, piece);
    return this.settle(340, { popping: 1 }, Ease.backOut);
  }

  /** `dealt` is the queue that moved up, if nothing was `taken`. */
  store(piece: Piece, taken: Piece | null, dealt = this.queue): Promise<void> {
    this.stored = piece;
    this.queue = taken ? this.queue.with(0, taken) : dealt;
    return this.settle(320, taken ? { storing: 1, fetching: 1 } : { storing: 1, behind: 1 }, Ease.quadInOut);
  }

  /** Moves back to an earlier state. */
  takeBack(state: OpenState, { wasDealt, wasStored }: { wasDealt: boolean; wasStored: boolean }): Promise<void> {
    this.reset(state);
    const behind = wasDealt ? -1 : 0;
    return this.settle(300, wasStored ? { behind, storing: 1, fetching: 1 } : { behind, popping: Number(!wasDealt) });
  }

  private settle(duration: number, from: Partial<Record<Moving, number>>, ease = Ease.quadOut): Promise<void> {
    const show = (share: number): void => {
      for (const name of ['behind', 'popping', 'storing', 'fetching'] as const)
        this[name] = (from[name] ?? 0) * (1 - share);
    };
    show(0);
    return this.motion.tween(duration, show, { ease, key: this });
  }
}
