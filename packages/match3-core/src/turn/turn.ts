import { Random } from '@puzzle/engine';
import type { Layout } from '../board/layout';
import { TOP_SCORE } from '../config/config';
import type { Level } from '../config/level';
import type { Ending, Event, Milestone } from '../event';
import type { Flow } from '../mechanics/flow';
import { RULES } from '../stamp';
import type { GoalProgress, State } from '../state';

/** What a turn starts from: a state without the fields that follow from the others. */
export type Position = Pick<
  State,
  'score' | 'moves' | 'movesLeft' | 'spareMoves' | 'goals' | 'milestone' | 'ending' | 'inner'
>;

/** A working copy of a state, which the mechanics change while they note events. */
export class Turn {
  readonly level: Level;
  readonly layout: Layout;
  readonly codes: number[];
  readonly ids: number[];
  readonly random: Random;
  readonly events: Event[] = [];
  // Shared with the state before, so replaced and never changed.
  tiles: readonly number[];
  goals: readonly GoalProgress[];
  arrived: readonly number[];
  milestone: Milestone | null;
  /** What each goal still lacks, ahead of `goals` until progress is reported. */
  readonly left: number[];
  nextId: number;
  flowIndex: number;
  score: number;
  moves: number;
  movesLeft: number | null;
  spareMoves: number;
  ending: Ending | null;
  waves = 0;
  growthHit = false;
  /** The cells that have changed since matches were last looked for. */
  changed: number[] = [];

  constructor(position: Position) {
    const { inner } = position;
    this.level = inner.level;
    this.layout = inner.level.layout;
    this.codes = inner.codes.slice();
    this.ids = inner.ids.slice();
    this.random = new Random(inner.random);
    this.tiles = inner.tiles;
    this.goals = position.goals;
    this.arrived = inner.arrived;
    this.milestone = position.milestone;
    this.left = position.goals.map(({ left }) => left);
    this.nextId = inner.nextId;
    this.flowIndex = inner.flow;
    this.score = position.score;
    this.moves = position.moves;
    this.movesLeft = position.movesLeft;
    this.spareMoves = position.spareMoves;
    this.ending = position.ending;
  }

  get flow(): Flow {
    return this.level.flows[this.flowIndex];
  }

  put(cell: number, code: number, id = 0): void {
    this.codes[cell] = code;
    this.ids[cell] = id;
  }

  /** Adds to the score, and returns how many of the points fitted under its ceiling. */
  earn(points: number): number {
    const earned = Math.min(points, TOP_SCORE - this.score);
    this.score += earned;
    return earned;
  }

  toState(): State {
    const { level, codes, ids, tiles, nextId, arrived, flowIndex: flow, ending, moves } = this;
    const { flows, turnEvery } = level;
    const nextGravity = flows[(flow + 1) % flows.length].direction;
    return {
      rules: RULES,
      version: level.version,
      status: ending === null ? 'playing' : ending === 'goals-met' ? 'won' : 'lost',
      ending,
      rows: this.layout.rows,
      cols: this.layout.cols,
      score: this.score,
      moves,
      movesLeft: this.movesLeft,
      spareMoves: this.spareMoves,
      goals: this.goals,
      gravity: this.flow.direction,
      nextTurn: flows.length > 1 ? { gravity: nextGravity, moves: turnEvery - (moves % turnEvery) } : null,
      milestone: this.milestone,
      inner: { level, codes, ids, tiles, nextId, random: this.random.state, flow, arrived },
    };
  }
}
