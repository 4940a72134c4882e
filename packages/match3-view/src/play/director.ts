import type { Event, Fall, Move, Piece, Place } from '@puzzle/match3-core';
import { Easing, type Motion } from '@puzzle/three-kit';
import { alongFall, cellsFallenIn, msToFall, scheduleFalls } from './falling';
import { type Actor, STEPS, type Tableau } from './tableau';

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** Told of each thing at the moment that it is seen to happen. */
export interface Audience {
  witness(event: Event): void;
  /** A piece bursts. */
  pop(piece: Piece, at: Place): void;
  land(): void;
}

const SWAP_MS = 180;
const CLEAR_MS = 200;
/** How long a blast takes to cross a cell, and a special to go off once it is hit. */
export const BLAST_MS_A_CELL = 32;
const FUSE_MS = 90;
/** How long a colour clearer's bolts hold before their targets burst. */
export const BOLT_MS = 420;
const STAGGER_MS = 11;
const LINEAR = Easing.Linear.None;

const keyOf = ({ row, col }: Place): string => `${row} ${col}`;

/** Plays a move's events on a tableau, with the timing of each. */
export class Director {
  /** Of the wave being gathered: when each cell is hit, and what is still playing. */
  private hits = new Map<string, number>();
  private playing: Promise<unknown>[] = [];

  constructor(
    private readonly tableau: Tableau,
    private readonly motion: Motion,
    private readonly audience: Audience,
  ) {}

  async play(events: readonly Event[]): Promise<void> {
    this.hits = new Map();
    this.playing = [];
    for (const [index, event] of events.entries()) {
      const pause = event.type === 'cleared' ? this.clear(event, birthsAfter(events, index)) : this.stage(event);
      if (pause) await pause;
    }
  }

  /** A swap that the rules refused goes there and back. A piece that cannot move only shakes. */
  async refuse({ from, to }: Move, reach: number): Promise<void> {
    const there = (actor: Actor | undefined, home: Place, away: Place): Promise<void> | undefined =>
      actor &&
      this.motion.tween(
        2 * SWAP_MS,
        (time) => place(actor, home, away, reach * Math.sin(Math.PI * time) * Number(time < 1)),
        { ease: LINEAR },
      );
    const [moved, other] = [from, to].map((cell) => this.tableau.actorAt(cell));
    await Promise.all([there(moved, from, to), reach > 0.5 && there(other, to, from)]);
  }

  /** Starts one event, and returns what the next must wait for, if anything. */
  private stage(event: Event): Promise<unknown> | undefined {
    const { tableau, motion, audience } = this;
    switch (event.type) {
      case 'matched':
        for (const cell of event.cells) this.hit(cell, 0);
        break;
      case 'fired':
        return this.fire(event);
      case 'damaged':
        return this.onceHit([event.at], event, () => this.damage(event));
      case 'unearthed':
        return this.onceHit(event.cells, event, () => {
          for (const cell of event.cells) tableau.at(cell).treasure = null;
        });
      case 'created':
        // Played with the wave that made it.
        return undefined;
    }
    audience.witness(event);
    switch (event.type) {
      case 'swapped':
        return this.rearrange([event, { from: event.to, to: event.from }], SWAP_MS, 0.35);
      case 'shuffled':
        return motion.wait(550).then(() => this.rearrange(event.moves, 600, 1.2));
      case 'converted':
        return Promise.all(
          event.pieces.map(({ at, piece }, index) =>
            this.convert(at, piece, (index * 600) / Math.max(8, event.pieces.length)),
          ),
        );
      case 'fell':
        return this.fall(event.falls);
      case 'delivered':
        return this.vanish(tableau.lift(event.at), 320, STEPS[tableau.gravity]);
      case 'spread':
        tableau.at(event.to).growth = true;
        return this.vanish(tableau.lift(event.to), 320);
      case 'turned':
        tableau.gravity = event.gravity;
        tableau.visit((cell, at) => {
          cell.spawn = event.spawns.some((spawn) => keyOf(spawn) === keyOf(at));
          cell.exit = event.exits.some((exit) => keyOf(exit) === keyOf(at));
        });
        return motion.wait(450);
      case 'ended':
        return motion.wait(event.status === 'won' ? 1100 : 600);
      default:
        return undefined;
    }
  }

  private hit(cell: Place, time: number): void {
    this.hits.set(keyOf(cell), Math.min(time, this.hits.get(keyOf(cell)) ?? time));
  }

  private hitTime(cell: Place): number {
    return this.hits.get(keyOf(cell)) ?? 0;
  }

  private after(delay: number, act: () => unknown): void {
    this.playing.push(delay ? this.motion.wait(delay).then(act) : Promise.resolve(act()));
  }

  private onceHit(cells: readonly Place[], event: Event, act: () => unknown): undefined {
    this.after(Math.max(...cells.map((cell) => this.hitTime(cell))), () => {
      this.audience.witness(event);
      return act();
    });
  }

  private fire(event: EventOf<'fired'>): undefined {
    const { at, effect, cells } = event;
    const start = this.hitTime(at) + FUSE_MS;
    const byBolt = effect.startsWith('color');
    this.hits.set(keyOf(at), byBolt ? start + BOLT_MS : start);
    for (const cell of cells) {
      const distance = Math.hypot(cell.row - at.row, cell.col - at.col);
      this.hit(cell, start + (byBolt ? BOLT_MS : 0) + distance * BLAST_MS_A_CELL);
    }
    this.after(start, () => this.audience.witness(event));
  }

  private damage({ obstacle, at, left }: EventOf<'damaged'>): Promise<void> | undefined {
    const cell = this.tableau.at(at);
    if (obstacle === 'ice') return this.vanish(this.tableau.lift(at), CLEAR_MS / 2);
    Object.assign(
      cell,
      { block: { block: left }, tile: { tiles: left }, chain: { chained: false }, growth: { growth: false } }[obstacle],
    );
    return undefined;
  }

  private async clear(event: EventOf<'cleared'>, births: readonly EventOf<'created'>[]): Promise<void> {
    const { tableau, audience } = this;
    audience.witness(event);
    for (const cell of event.cells) {
      const actor = tableau.lift(cell);
      const birth = births.find(({ from }) => from.some((source) => keyOf(source) === keyOf(cell)));
      const toward = birth && { row: birth.at.row - cell.row, col: birth.at.col - cell.col };
      this.after(birth ? 0 : this.hitTime(cell), () => {
        if (actor) audience.pop(actor.piece, cell);
        return this.vanish(actor, CLEAR_MS, toward);
      });
    }
    for (const birth of births) {
      this.after(CLEAR_MS * 0.7, () => {
        audience.witness(birth);
        return this.convert(birth.at, birth.piece, 0);
      });
    }
    await Promise.all(this.playing.splice(0));
    this.hits.clear();
  }

  /** Swells, flashes and shrinks away, drifting by `drift`. */
  private async vanish(actor: Actor | undefined, duration: number, drift: Place = { row: 0, col: 0 }): Promise<void> {
    if (!actor) return;
    const from = { row: actor.row, col: actor.col };
    const to = { row: from.row + drift.row, col: from.col + drift.col };
    const fade = (time: number): void => {
      place(actor, from, to, time);
      actor.size = 1 + 1.5 * time - 2.5 * time * time;
      actor.heat = Math.min(1, 2 * time);
    };
    await this.motion.tween(duration, fade, { ease: LINEAR });
    this.tableau.actors.delete(actor.piece.id);
  }

  private async convert(at: Place, piece: Piece, delay: number): Promise<void> {
    if (delay) await this.motion.wait(delay);
    this.tableau.at(at).piece = piece;
    const actor = this.tableau.enter(piece, at, 0.4);
    const grow = (time: number): void => {
      actor.size = 1 - 0.6 * (1 - time);
      actor.heat = Math.abs(1 - time);
    };
    await this.motion.tween(220, grow, { ease: Easing.Back.Out });
  }

  /** The first piece passes in front, by `arc`. */
  private rearrange(moves: readonly Move[], duration: number, arc: number): Promise<unknown> {
    const actors = moves.map(({ from }) => this.tableau.lift(from));
    return Promise.all(
      moves.map(({ from, to }, index) => {
        const actor = actors[index];
        if (!actor) return undefined;
        this.tableau.at(to).piece = actor.piece;
        const travel = (time: number): void => {
          place(actor, from, to, time);
          actor.lift = index % 2 ? 0 : arc * 4 * time * (1 - time);
        };
        return this.motion.tween(duration, travel, { ease: Easing.Quadratic.InOut });
      }),
    );
  }

  private async fall(falls: readonly Fall[]): Promise<void> {
    const { tableau, motion } = this;
    const down = STEPS[tableau.gravity];
    const actors = falls.map(({ path, spawned }) =>
      spawned ? tableau.enter(spawned, path[0], 0) : tableau.lift(path[0]),
    );
    const landings = scheduleFalls(falls, down).map(async (legs, index) => {
      const actor = actors[index];
      const { to, end } = legs[legs.length - 1];
      if (!actor) return;
      tableau.at(to).piece = actor.piece;
      const duration = msToFall(end);
      const delay = (down.row ? to.col : to.row) * STAGGER_MS;
      const drop = (time: number): void => {
        Object.assign(actor, alongFall(legs, time < 1 ? cellsFallenIn(time * duration) : end, down));
      };
      await motion.tween(duration, drop, { delay, ease: LINEAR });
      const bounce = (time: number): void => {
        actor.squash = Math.sin(2 * Math.PI * time) * (1 - time);
      };
      motion.tween(260, bounce, { key: actor, ease: LINEAR });
    });
    await Promise.all(landings);
    this.audience.land();
  }
}

function place(actor: Actor, from: Place, to: Place, share: number): void {
  actor.row = from.row + (to.row - from.row) * share;
  actor.col = from.col + (to.col - from.col) * share;
}

function birthsAfter(events: readonly Event[], cleared: number): EventOf<'created'>[] {
  const births: EventOf<'created'>[] = [];
  for (let next = events[cleared + 1]; next?.type === 'created'; next = events[cleared + 1 + births.length])
    births.push(next);
  return births;
}
