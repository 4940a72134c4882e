import { signal } from '@preact/signals';
import type { Action, Event, GoalProgress, Milestone, State } from '../rules-types';

/** The HUD's figures as far as the events have been played. */
export class Totals {
  readonly score = signal(0);
  readonly movesLeft = signal<number | null>(null);
  readonly goals = signal<readonly GoalProgress[]>([]);
  readonly milestone = signal<Milestone | null>(null);

  reset(state: State): void {
    this.score.value = state.score;
    this.movesLeft.value = state.movesLeft;
    this.goals.value = state.goals;
    this.milestone.value = state.milestone;
  }

  /** Call it as an action's events begin. */
  begin(action: Action): void {
    if (!('use' in action || 'stop' in action) && this.movesLeft.value) this.movesLeft.value--;
  }

  note(event: Event): void {
    if ('points' in event) this.score.value += event.points;
    if ('movesLeft' in event) this.movesLeft.value = event.movesLeft;
    if (event.type === 'extended') this.milestone.value = event.next;
    if (event.type === 'progressed') {
      this.goals.value = this.goals.value.with(event.goal, { ...this.goals.value[event.goal], left: event.left });
    }
  }
}
