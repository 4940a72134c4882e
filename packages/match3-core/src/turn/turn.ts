import { Random } from '@puzzle/engine';
import type { Boosters } from '../action';
import { CARRIES, COVER, coverOf, EMPTY, OCCUPANT, occupantOf } from '../board/code';
import { pieceAt } from '../board/contents';
import { describeCell } from '../board/describe-cell';
import type { Layout } from '../board/layout';
import { TOP_SCORE } from '../config/config';
import { type Level, rosterOf } from '../config/level';
import type { Milestone, OpenEnding, OpenEvent } from '../event';
import type { OpenPiece, Place } from '../piece';
import type { Flow } from '../play/flow';
import type { Game } from '../plug-in/mechanic';
import type { Roster } from '../plug-in/roster';
import { RULES } from '../stamp';
import type { OpenGoalProgress, OpenState } from '../state';

/** What a turn starts from: a state without the fields that follow from the others. */
export type TurnStart = Pick<
  OpenState,
  'score' | 'moves' | 'movesLeft' | 'spareMoves' | 'goals' | 'milestone' | 'boosters' | 'ending' | 'inner'
>;

/** What mechanics need of the wave that is under way. */
export interface WaveTally {
  /** Its points so far, before its multiplier. */
  points: number;
  readonly cleared: readonly Place[];
  /** Cleared cells that a mechanic has since changed, with its name. A view hears of them once it has cleared them. */
  changedLater?: Map<number, string>;
}

/** A working copy of a state, which the rules change while they note events. */
export class Turn {
  readonly level: Level;
  readonly layout: Layout;
  readonly roster: Roster;
  readonly codes: number[];
  readonly ids: number[];
  readonly random: Random;
  readonly events: OpenEvent[] = [];
  // Shared with the state before, so replaced and never changed.
  stores: readonly (readonly unknown[])[];
  goals: readonly OpenGoalProgress[];
  arrived: readonly number[];
  milestone: Milestone | null;
  boosters: Boosters;
  /** What each goal still lacks, ahead of `goals` until progress is reported. */
  readonly left: number[];
  nextId: number;
  flowIndex: number;
  score: number;
  moves: number;
  movesLeft: number | null;
  spareMoves: number;
  ending: OpenEnding | null;
  waves = 0;
  wave: WaveTally | undefined = undefined;
  /** The cells that have changed since matches were last looked for. */
  changed: number[] = [];

  // What the mechanics have done.
  games: Game<unknown, { type: string }>[] | undefined = undefined;
  /** The cells of each blast that they have asked for and that has yet to go off. */
  strikes: (readonly number[])[] | undefined = undefined;
  /** A bit for each slot. */
  slotsHit = 0;
  /** Whether pieces may have to fall or match. */
  isDisturbed = false;
  lostTo: string | undefined = undefined;
  /** A bit for each slot whose store has been copied for this turn. */
  private ownStores = 0;

  constructor(start: TurnStart) {
    const { inner } = start;
    this.level = inner.level;
    this.layout = inner.level.layout;
    this.roster = rosterOf(inner.level);
    this.codes = inner.codes.slice();
    this.ids = inner.ids.slice();
    this.random = new Random(inner.random);
    this.stores = inner.stores;
    this.goals = start.goals;
    this.arrived = inner.arrived;
    this.milestone = start.milestone;
    this.boosters = start.boosters;
    this.left = start.goals.map(({ left }) => left);
    this.nextId = inner.nextId;
    this.flowIndex = inner.flow;
    this.score = start.score;
    this.moves = start.moves;
    this.movesLeft = start.movesLeft;
    this.spareMoves = start.spareMoves;
    this.ending = start.ending;
  }

  get flow(): Flow {
    return this.level.flows[this.flowIndex];
  }

  pieceAt(cell: number): OpenPiece {
    return pieceAt(this.roster, this, cell, this.ids[cell]);
  }

  /** Sets the code and the id alone. Use `empty` first on a cell that may have states. */
  put(cell: number, code: number, id = 0): void {
    this.codes[cell] = code;
    this.ids[cell] = id;
  }

  store(slot: number, cell: number, value: unknown): void {
    if (this.stores[slot][cell] === value) return;
    if (!(this.ownStores & (1 << slot))) {
      const stores = this.stores.slice();
      stores[slot] = stores[slot].slice();
      this.stores = stores;
    }
    this.ownStores |= 1 << slot;
    (this.stores[slot] as unknown[])[cell] = value;
  }

  /** Takes away what stands on a cell, with its cover and badges. Floors stay. */
  empty(cell: number): void {
    const code = this.codes[cell];
    if (code & OCCUPANT) this.store(occupantOf(code), cell, 0);
    if (code & COVER) this.store(coverOf(code), cell, 0);
    if (code & CARRIES) for (const slot of this.roster.badges) this.store(slot, cell, 0);
    this.put(cell, EMPTY);
  }

  /** Keeps a piece's code true to whether it has states. */
  noteCarrying(cell: number): void {
    const carries = this.roster.travellers.some((slot) => this.stores[slot][cell]);
    this.codes[cell] = carries ? this.codes[cell] | CARRIES : this.codes[cell] & ~CARRIES;
  }

  /** Trades all that two cells hold, apart from their floors. Each must be empty or hold a loose piece. */
  exchange(a: number, b: number): void {
    const { codes, ids } = this;
    const code = codes[a];
    const id = ids[a];
    if ((code | codes[b]) & CARRIES) this.exchangeStates(a, b);
    this.put(a, codes[b], ids[b]);
    this.put(b, code, id);
  }

  /** Moves loose pieces all at once. */
  rearrange(sources: readonly number[], ends: readonly number[]): void {
    const { codes, ids, stores, roster } = this;
    const lifted = sources.map((cell) => {
      const states = codes[cell] & CARRIES ? roster.travellers.map((slot) => stores[slot][cell]) : [];
      return { code: codes[cell], id: ids[cell], states };
    });
    for (const cell of sources) this.empty(cell);
    for (const [index, { code, id, states }] of lifted.entries()) {
      this.put(ends[index], code, id);
      for (const [place, state] of states.entries()) this.store(roster.travellers[place], ends[index], state);
    }
  }

  disturb(cell: number): void {
    this.changed.push(cell);
    this.isDisturbed = true;
  }

  /** Adds the event that gives a cell as it now is. */
  tellChange(cell: number, mechanic: string): void {
    const { wave } = this;
    const at = this.layout.places[cell];
    if (wave?.cleared.includes(at)) wave.changedLater = (wave.changedLater ?? new Map()).set(cell, mechanic);
    else
      this.events.push({
        type: 'changed',
        mechanic,
        at,
        cell: describeCell(this.level, this, this.flow, cell, this.ids[cell]),
      });
  }

  /** Adds to the score, and returns how many of the points fitted under its ceiling. */
  earn(points: number): number {
    const earned = Math.min(points, TOP_SCORE - this.score);
    this.score += earned;
    return earned;
  }

  toState(): OpenState {
    const { level, codes, ids, stores, nextId, arrived, flowIndex: flow, ending, moves } = this;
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
      boosters: this.boosters,
      inner: { level, codes, ids, stores, nextId, random: this.random.state, flow, arrived },
    };
  }

  private exchangeStates(a: number, b: number): void {
    for (const slot of this.roster.travellers) {
      const state = this.stores[slot][a];
      this.store(slot, a, this.stores[slot][b]);
      this.store(slot, b, state);
    }
  }
}
