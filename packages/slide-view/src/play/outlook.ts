import { computed, effect, signal, untracked } from '@preact/signals';
import type { Move, State } from '@puzzle/slide-core';
import type { SlideApp } from './game';
import { solveInWorker } from './solve-in-worker';
import { starsFor } from './stars';

/** The count that a game ends on if it follows a solution. A first slide that goes on with the last one is free. */
const finalMoves = (moves: number, last: Move | undefined, solution: readonly Move[]): number =>
  moves + solution.length - Number(last !== undefined && solution[0]?.piece === last.piece);

/** The most stars that the game can still earn from where it stands. */
export class Outlook {
  /** What the solver last found. It holds for every later position of the same game, until its own answer comes. */
  private readonly solved = signal<{ readonly state: State; readonly fewest: number } | undefined>(undefined);
  private isSolving = false;

  constructor(private readonly app: SlideApp) {
    const forget = (): unknown => Object.assign(this.solved, { value: undefined });
    app.session.onOpen(forget);
    computed(() => !app.session.watched.value).subscribe(forget);
    const stop = effect(() => {
      app.state;
      untracked(() => this.solve());
    });
    app.kit.lifetime.addEventListener('abort', stop);
  }

  get stars(): number {
    const { state, deal, aids } = this.app.session.game;
    const solved = this.solved.value;
    const known = solved && state.status === 'playing' && state.moves >= solved.state.moves ? solved.fewest : 0;
    return starsFor(Math.max(state.moves, known), deal.optimum, aids);
  }

  /** One search at a time, or quick moves on a large board would queue up ahead of a hint. */
  private async solve(): Promise<void> {
    const { state, deal, record } = this.app.session.game;
    if (this.isSolving || !deal.optimum || !state.moves || state.status !== 'playing') return;
    this.isSolving = true;
    const solution = await solveInWorker(state);
    this.isSolving = false;
    if (state !== this.app.state) return this.solve();
    this.solved.value = {
      state,
      fewest: solution.ok ? finalMoves(state.moves, record.moves.at(-1), solution.value) : state.moves + 1,
    };
  }
}
