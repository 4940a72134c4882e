import { Ease, type Motion } from '@puzzle/three-kit';
import type { Event, Fall, Move, Piece, Place } from '../rules-types';
import { type BoardState, type DrawnPiece, STEPS } from './board-state';
import { alongFall, cellsFallenIn, msToFall, scheduleFalls } from './falling';

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** Told of each thing at the moment that it is seen to happen. */
export interface EventObserver {
  see(event: Event): void;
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
const LINEAR = Ease.linear;

const keyOf = ({ row, col }: Place): string => `${row} ${col}`;

/** Plays a move's events on a board, with the timing of each. */
export class EventPlayer {
  /** Of the wave being gathered: when each cell is hit, and what is still playing. */
  private hits = new Map<string, number>();
  private playing: Promise<unknown>[] = [];

  constructor(
    private readonly boardState: BoardState,
    private readonly motion: Motion,
    private readonly observer: EventObserver,
  ) {}

  async play(events: readonly Event[]): Promise<void> {
    this.hits = new Map();
    this.playing = [];
    for (const [index, event] of events.entries()) {
      const pause = event.type === 'cleared' ? this.clear(event, birthsAfter(events, index)) : this.start(event);
      if (pause) await pause;
    }
  }

  /** A swap that the rules refused goes there and back. A piece that cannot move only shakes. */
  async refuse({ from, to }: Move, reach: number): Promise<void> {
    const there = (drawn: DrawnPiece | undefined, home: Place, away: Place): Promise<void> | undefined =>
      drawn &&
      this.motion.tween(
        2 * SWAP_MS,
        (time) => place(drawn, home, away, reach * Math.sin(Math.PI * time) * Number(time < 1)),
        { ease: LINEAR },
      );
    const [moved, other] = [from, to].map((cell) => this.boardState.drawnAt(cell));
    await Promise.all([there(moved, from, to), reach > 0.5 && there(other, to, from)]);
  }

  /** Starts one event, and returns what the next must wait for, if anything. */
  private start(event: Event): Promise<unknown> | undefined {
    const { boardState, motion, observer } = this;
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
          for (const cell of event.cells) boardState.at(cell).treasure = null;
        });
      case 'created':
        // Played with the wave that made it.
        return undefined;
    }
    observer.see(event);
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
        return this.vanish(boardState.lift(event.at), 320, STEPS[boardState.gravity]);
      case 'spread':
        boardState.at(event.to).growth = true;
        return this.vanish(boardState.lift(event.to), 320);
      case 'turned':
        boardState.gravity = event.gravity;
        boardState.visit((cell, at) => {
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
      this.observer.see(event);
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
    this.after(start, () => this.observer.see(event));
  }

  private damage({ obstacle, at, left }: EventOf<'damaged'>): Promise<void> | undefined {
    const cell = this.boardState.at(at);
    if (obstacle === 'ice') return this.vanish(this.boardState.lift(at), CLEAR_MS / 2);
    Object.assign(
      cell,
      { block: { block: left }, tile: { tiles: left }, chain: { chained: false }, growth: { growth: false } }[obstacle],
    );
    return undefined;
  }

  private async clear(event: EventOf<'cleared'>, births: readonly EventOf<'created'>[]): Promise<void> {
    const { boardState, observer } = this;
    observer.see(event);
    for (const cell of event.cells) {
      const drawn = boardState.lift(cell);
      const birth = births.find(({ from }) => from.some((source) => keyOf(source) === keyOf(cell)));
      const toward = birth && { row: birth.at.row - cell.row, col: birth.at.col - cell.col };
      this.after(birth ? 0 : this.hitTime(cell), () => {
        if (drawn) observer.pop(drawn.piece, cell);
        return this.vanish(drawn, CLEAR_MS, toward);
      });
    }
    for (const birth of births) {
      this.after(CLEAR_MS * 0.7, () => {
        observer.see(birth);
        return this.convert(birth.at, birth.piece, 0);
      });
    }
    await Promise.all(this.playing.splice(0));
    this.hits.clear();
  }

  /** Swells, flashes and shrinks away, drifting by `drift`. */
  private async vanish(
    drawn: DrawnPiece | undefined,
    duration: number,
    drift: Place = { row: 0, col: 0 },
  ): Promise<void> {
    if (!drawn) return;
    const from = { row: drawn.row, col: drawn.col };
    const to = { row: from.row + drift.row, col: from.col + drift.col };
    const fade = (time: number): void => {
      place(drawn, from, to, time);
      drawn.size = 1 + 1.5 * time - 2.5 * time * time;
      drawn.heat = Math.min(1, 2 * time);
    };
    await this.motion.tween(duration, fade, { ease: LINEAR });
    this.boardState.drawnPieces.delete(drawn.piece.id);
  }

  private async convert(at: Place, piece: Piece, delay: number): Promise<void> {
    if (delay) await this.motion.wait(delay);
    this.boardState.at(at).piece = piece;
    const drawn = this.boardState.enter(piece, at, 0.4);
    const grow = (time: number): void => {
      drawn.size = 1 - 0.6 * (1 - time);
      drawn.heat = Math.abs(1 - time);
    };
    await this.motion.tween(220, grow, { ease: Ease.backOut });
  }

  /** The first piece passes in front, by `arc`. */
  private rearrange(moves: readonly Move[], duration: number, arc: number): Promise<unknown> {
    const drawnPieces = moves.map(({ from }) => this.boardState.lift(from));
    return Promise.all(
      moves.map(({ from, to }, index) => {
        const drawn = drawnPieces[index];
        if (!drawn) return undefined;
        this.boardState.at(to).piece = drawn.piece;
        const travel = (time: number): void => {
          place(drawn, from, to, time);
          drawn.lift = index % 2 ? 0 : arc * 4 * time * (1 - time);
        };
        return this.motion.tween(duration, travel, { ease: Ease.quadInOut });
      }),
    );
  }

  private async fall(falls: readonly Fall[]): Promise<void> {
    const { boardState, motion } = this;
    const down = STEPS[boardState.gravity];
    const drawnPieces = falls.map(({ path, spawned }) =>
      spawned ? boardState.enter(spawned, path[0], 0) : boardState.lift(path[0]),
    );
    const landings = scheduleFalls(falls, down).map(async (legs, index) => {
      const drawn = drawnPieces[index];
      const { to, end } = legs[legs.length - 1];
      if (!drawn) return;
      boardState.at(to).piece = drawn.piece;
      const duration = msToFall(end);
      const delay = (down.row ? to.col : to.row) * STAGGER_MS;
      const drop = (time: number): void => {
        Object.assign(drawn, alongFall(legs, time < 1 ? cellsFallenIn(time * duration) : end, down));
      };
      await motion.tween(duration, drop, { delay, ease: LINEAR });
      const bounce = (time: number): void => {
        drawn.squash = Math.sin(2 * Math.PI * time) * (1 - time);
      };
      motion.tween(260, bounce, { key: drawn, ease: LINEAR });
    });
    await Promise.all(landings);
    this.observer.land();
  }
}

function place(drawn: DrawnPiece, from: Place, to: Place, share: number): void {
  drawn.row = from.row + (to.row - from.row) * share;
  drawn.col = from.col + (to.col - from.col) * share;
}

function birthsAfter(events: readonly Event[], cleared: number): EventOf<'created'>[] {
  const births: EventOf<'created'>[] = [];
  for (let next = events[cleared + 1]; next?.type === 'created'; next = events[cleared + 1 + births.length])
    births.push(next);
  return births;
}
