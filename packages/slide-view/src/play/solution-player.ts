import { signal } from '@preact/signals';
import { apply, type Event, type Move, type State, unwrap } from '@puzzle/slide-core';

/** What a solution is played on. */
export interface SolutionBoard {
  show(state: State): void;
  play(events: readonly Event[]): Promise<void>;
  rewind(events: readonly Event[]): Promise<void>;
}

/** Steps through a solution in both directions. It changes nothing in the game. */
export class SolutionPlayer {
  /** How many of the moves have been played. */
  readonly done = signal(0);
  /** While the hero drives off, which cannot be taken back half way. */
  readonly isLeaving = signal(false);
  /** The position before each move, and the last one. */
  private readonly states: State[];
  private readonly events: (readonly Event[])[] = [];

  constructor(
    private readonly board: SolutionBoard,
    start: State,
    readonly moves: readonly Move[],
  ) {
    this.states = [start];
    for (const [index, move] of moves.entries()) {
      const { state, events } = unwrap(apply(this.states[index], move));
      this.states.push(state);
      this.events.push(events);
    }
  }

  get state(): State {
    return this.states[this.done.value];
  }

  get next(): Move | undefined {
    return this.moves[this.done.value];
  }

  get canGoBack(): boolean {
    return this.done.value > 0 && !this.isLeaving.value;
  }

  async step(): Promise<void> {
    if (!this.next) return;
    const played = this.board.play(this.events[this.done.value++]);
    if (this.next) return;
    this.isLeaving.value = true;
    await played;
    this.isLeaving.value = false;
  }

  stepBack(): void {
    if (!this.canGoBack) return;
    const hasLeft = !this.next;
    this.done.value--;
    if (hasLeft) this.board.show(this.state);
    else this.board.rewind(this.events[this.done.value]);
  }

  restart(): void {
    if (!this.canGoBack) return;
    this.done.value = 0;
    this.board.show(this.state);
  }
}
