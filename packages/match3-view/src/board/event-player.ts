import type { Motion } from '@puzzle/three-kit';
import type { MechanicView } from '../mechanics/mechanic-view';
import { viewOf } from '../mechanics/mechanic-view';
import { keyOf } from '../picture/pen';
import type { Action, Event, EventOf, Move, Piece, Place } from '../rules-types';
import { type BoardState, STEPS } from './board-state';
import { PieceMotion } from './piece-motion';
import { arc } from './routes';
import { WaveClock } from './wave-clock';

/** Told of each thing at the moment that it is seen to happen. */
export interface EventObserver {
  /** The plug-ins that it shows, which time their own events and steer the pieces that they move. */
  readonly mechanics?: readonly MechanicView[];
  /** These are about to be played. */
  begin(events: readonly Event[]): void;
  see(event: Event): void;
  /** A piece bursts. */
  pop(piece: Piece, at: Place): void;
  /** The hammer comes down. */
  strike(at: Place): void;
  land(): void;
  /** All of an action has been played. */
  rest(): void;
}

const SWAP_MS = 180;
const CLEAR_MS = 200;
const CARRY_MS = 460;
/** How long the hammer's picture swings before it lands. */
const SWING_MS = 250;

/** These wait until all that came before them has been seen. Any other event may be part of a wave. */
const IN_TURN = /^(swapped|shuffled|converted|fell|delivered|spread|turned|moved|ended)$/;

/** Plays a move's events on a board, with the timing of each. */
export class EventPlayer {
  private readonly pieces: PieceMotion;
  private clock = new WaveClock();
  /** What is still playing of the wave being gathered. */
  private playing: Promise<unknown>[] = [];
  /** When a plug-in's own event shows. The changes that follow it show with it. */
  private toldAt?: number;

  constructor(
    private readonly boardState: BoardState,
    private readonly motion: Motion,
    private readonly observer: EventObserver,
  ) {
    this.pieces = new PieceMotion(boardState, motion);
  }

  /** The events of a hammer do not say where it fell, so its `action` is needed to show that. */
  async play(events: readonly Event[], action?: Action): Promise<void> {
    this.clock = new WaveClock();
    this.playing = [];
    this.toldAt = undefined;
    this.observer.begin(events);
    for (const [index, event] of events.entries()) {
      if (event.type === 'cleared') await this.clear(event, birthsAfter(events, index));
      else if (event.type === 'boosted') await this.boost(event, action);
      else if (IN_TURN.test(event.type)) {
        if (this.playing.length) await this.finishWave();
        await this.playInTurn(event, events[index - 1]?.type === 'boosted');
      } else this.gather(event);
    }
    await this.finishWave();
    this.observer.rest();
  }

  /** A swap that the rules refused goes there and back. A piece that cannot move only shakes. */
  async refuse({ from, to }: Move, reach: number): Promise<void> {
    const feint = (move: Move): Promise<void> => this.pieces.feint(move, reach, 2 * SWAP_MS);
    await Promise.all([feint({ from, to }), reach > 0.5 && feint({ from: to, to: from })]);
  }

  private async boost(event: EventOf<'boosted'>, action?: Action): Promise<void> {
    this.observer.see(event);
    if (event.use !== 'hammer') return;
    await this.motion.wait(SWING_MS);
    if (action && 'at' in action) this.observer.strike(action.at);
  }

  /** Starts an event, and returns what the next must wait for. */
  private playInTurn(event: Event, isBoosted: boolean): Promise<unknown> | undefined {
    const { boardState, motion, observer, pieces } = this;
    observer.see(event);
    switch (event.type) {
      case 'swapped': {
        const moves = [event, { from: event.to, to: event.from }];
        if (isBoosted) return pieces.rearrange(moves, 440, (move) => arc(move, 0.8, 0.45));
        return pieces.rearrange(moves, SWAP_MS, (move, index) => arc(move, index ? 0 : 0.35));
      }
      case 'shuffled':
        if (isBoosted) return pieces.rearrange(event.moves, 850, (move, index) => arc(move, index % 3, 0.22));
        return motion
          .wait(550)
          .then(() => pieces.rearrange(event.moves, 600, (move, index) => arc(move, index % 2 ? 0 : 1.2)));
      case 'moved': {
        const view = viewOf(observer, event.mechanic);
        return pieces.rearrange(event.moves, CARRY_MS, (move) => view?.route?.(move, boardState.cells) ?? arc(move));
      }
      case 'converted':
        return Promise.all(
          event.pieces.map(({ at, piece }, index) =>
            pieces.appear(at, piece, (index * 600) / Math.max(8, event.pieces.length)),
          ),
        );
      case 'fell':
        for (const { spawned } of event.falls) if (spawned) boardState.noteArrival(spawned);
        return pieces.fall(event.falls).then(() => observer.land());
      case 'delivered':
        return pieces.vanish(boardState.lift(event.at), 320, STEPS[boardState.gravity]);
      case 'spread':
        boardState.at(event.to).growth = true;
        return pieces.vanish(boardState.lift(event.to), 320);
      case 'turned':
        boardState.turn(event);
        return motion.wait(450);
      case 'ended':
        return motion.wait(event.status === 'won' ? 1100 : 600);
      default:
        return undefined;
    }
  }

  /** Sets an event to show when its cause reaches it. */
  private gather(event: Event): void {
    const { boardState, clock, pieces, toldAt } = this;
    const show = (time: number, act?: () => unknown): void =>
      this.after(time, () => {
        this.observer.see(event);
        return act?.();
      });
    this.toldAt = event.type === 'changed' ? toldAt : undefined;
    switch (event.type) {
      case 'matched':
        clock.match(event);
        show(0);
        break;
      case 'fired':
        show(clock.fire(event));
        break;
      case 'flew':
        show(clock.fly(event));
        break;
      case 'damaged': {
        const gone = boardState.damagePiece(event);
        show(clock.change([event.at], clock.hitTime(event.at)), () => {
          boardState.damageCell(event);
          return pieces.vanish(gone, CLEAR_MS / 2);
        });
        break;
      }
      case 'unearthed':
        show(clock.change(event.cells, 0), () => {
          for (const cell of event.cells) boardState.at(cell).treasure = null;
        });
        break;
      case 'changed':
        this.change(event, clock.change([event.at], toldAt), show);
        break;
      case 'created':
        // Played with the wave that made it.
        break;
      default: {
        const { type, at } = event as { type: string; at?: Place };
        const hold = this.observer.mechanics?.find(({ holds }) => holds?.[type])?.holds?.[type];
        this.toldAt = at && clock.change([at]);
        show(this.toldAt ?? 0, () => hold && this.motion.wait(hold));
      }
    }
  }

  /** The cell's piece changes at once, since later events may take it. The rest waits to be seen. */
  private change(
    { at, cell }: EventOf<'changed'>,
    time: number,
    show: (time: number, act: () => unknown) => void,
  ): void {
    const { boardState, pieces } = this;
    const { piece } = cell;
    const isSame = boardState.at(at).piece?.id === piece?.id;
    const gone = isSame ? undefined : boardState.lift(at);
    if (piece && isSame) boardState.replace(at, piece);
    else if (piece) this.playing.push(pieces.appear(at, piece, time));
    show(time, () => {
      boardState.cells[at.row][at.col] = { ...cell, piece: boardState.at(at).piece };
      return pieces.vanish(gone, CLEAR_MS / 2);
    });
  }

  private after(delay: number, act: () => unknown): void {
    this.playing.push(delay ? this.motion.wait(delay).then(act) : Promise.resolve(act()));
  }

  private async finishWave(): Promise<void> {
    await Promise.all(this.playing.splice(0));
    this.clock = new WaveClock();
    this.toldAt = undefined;
  }

  private clear(event: EventOf<'cleared'>, births: readonly EventOf<'created'>[]): Promise<void> {
    const { boardState, observer, pieces } = this;
    observer.see(event);
    for (const cell of event.cells) {
      const drawn = boardState.lift(cell);
      const birth = births.find(({ from }) => from.some((source) => keyOf(source) === keyOf(cell)));
      const toward = birth && { row: birth.at.row - cell.row, col: birth.at.col - cell.col };
      this.after(birth ? 0 : this.clock.hitTime(cell), () => {
        if (drawn) observer.pop(drawn.piece, cell);
        return pieces.vanish(drawn, CLEAR_MS, toward);
      });
    }
    for (const birth of births) {
      this.after(CLEAR_MS * 0.7, () => {
        observer.see(birth);
        return pieces.appear(birth.at, birth.piece, 0);
      });
    }
    return this.finishWave();
  }
}

/** A plug-in's changes to cleared cells may come between a wave's end and the specials that it made. */
function birthsAfter(events: readonly Event[], cleared: number): EventOf<'created'>[] {
  const later = events.slice(cleared + 1);
  const end = later.findIndex(({ type }) => type !== 'created' && type !== 'changed');
  return later.slice(0, end < 0 ? undefined : end).filter((event) => event.type === 'created');
}
