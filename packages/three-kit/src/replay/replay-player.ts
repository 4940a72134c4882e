import { batch, effect, signal } from '@preact/signals';
import type { GameState } from '@puzzle/engine';
import type { Motion } from '../motion/motion';
import type { ReplayTurns } from '../play/turn-controller';
import type { Replay } from './replay';

const SPEEDS = [1, 2, 4];
/** Time to take in a position before the next move, at the lowest speed. */
const REST_MS = 550;
/** A board that has just been laid out takes longer. */
const FIRST_REST_MS = 1100;

/** Feeds a replay's moves to the turn controller: by itself, or a step at a time. */
export class ReplayPlayer {
  /** How many of the moves have been played. */
  readonly done = signal(0);
  readonly speed = signal(SPEEDS[0]);
  private readonly isPaused = signal(false);
  private readonly stopPlaying: () => void;

  constructor(
    readonly replay: Replay,
    private readonly turns: ReplayTurns,
    private readonly motion: Motion,
  ) {
    this.show(0);
    this.stopPlaying = effect(() => {
      if (!this.isPlaying || turns.busy) return undefined;
      const rest = this.done.value ? REST_MS : FIRST_REST_MS;
      const timer = setTimeout(() => this.advance(), rest / this.speed.value);
      return () => clearTimeout(timer);
    });
  }

  get total(): number {
    return this.replay.record.moves.length;
  }

  get isOver(): boolean {
    return this.done.value === this.total;
  }

  get isPlaying(): boolean {
    return !this.isPaused.value && !this.isOver;
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.isOver) this.show(0);
    this.isPaused.value = false;
  }

  pause(): void {
    this.isPaused.value = true;
  }

  step(): void {
    this.pause();
    if (!this.isOver) this.advance();
  }

  /** Pauses on the position after that many moves. */
  goTo(moves: number): void {
    this.pause();
    this.show(Math.max(0, Math.min(moves, this.total)));
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length];
    if (this.turns.busy) this.motion.speed = this.speed.value;
  }

  /** Gives the board back to the player's own game, unless another has been opened on it since. */
  close(): void {
    this.stopPlaying();
    if (this.turns.isWatching) this.turns.watch();
  }

  private advance(): void {
    const before = this.done.peek();
    // The turn controller hurries a turn that another waits for.
    if (!this.turns.busy) this.motion.speed = this.speed.peek();
    this.show(before + 1, { events: this.replay.steps[before + 1].events, move: this.replay.record.moves[before] });
  }

  private show(done: number, turn?: { readonly events: readonly unknown[]; readonly move: unknown }): void {
    const { deal, record, steps } = this.replay;
    const state: GameState = steps[done].state;
    batch(() => {
      this.done.value = done;
      this.turns.watch({ deal, record: { ...record, moves: record.moves.slice(0, done) }, state, aids: [] }, turn);
    });
  }
}
