import { Ease, type Motion } from '@puzzle/three-kit';
import type { Fall, Move, Piece, Place } from '../rules-types';
import { type BoardState, type DrawnPiece, STEPS } from './board-state';
import { alongFall, cellsFallenIn, msToFall, scheduleFalls } from './falling';
import { between, type Route } from './routes';

const STAGGER_MS = 11;
const LINEAR = { ease: Ease.linear };

/** The ways that pieces come, go and move. */
export class PieceMotion {
  constructor(
    private readonly boardState: BoardState,
    private readonly motion: Motion,
  ) {}

  /** Goes `reach` of the way and comes back. */
  async feint({ from, to }: Move, reach: number, duration: number): Promise<void> {
    const drawn = this.boardState.drawnAt(from);
    const lean = (time: number): Place => between(from, to, reach * Math.sin(Math.PI * time) * Number(time < 1));
    if (drawn) await this.motion.tween(duration, (time) => Object.assign(drawn, lean(time)), LINEAR);
  }

  /** Swells, flashes and shrinks away, drifting by `drift`. */
  async vanish(drawn: DrawnPiece | undefined, duration: number, drift: Place = { row: 0, col: 0 }): Promise<void> {
    if (!drawn) return;
    const from = { row: drawn.row, col: drawn.col };
    const to = { row: from.row + drift.row, col: from.col + drift.col };
    const fade = (time: number): void => {
      Object.assign(drawn, between(from, to, time));
      drawn.size = 1 + 1.5 * time - 2.5 * time * time;
      drawn.heat = Math.min(1, 2 * time);
    };
    await this.motion.tween(duration, fade, LINEAR);
    this.boardState.drawnPieces.delete(drawn.piece.id);
  }

  /** Puts a piece on its cell at once, and pops it in after `delay`. One with its id shows until then. */
  async appear(at: Place, piece: Piece, delay: number): Promise<void> {
    this.boardState.at(at).piece = piece;
    if (delay) await this.motion.wait(delay);
    const drawn = this.boardState.enter(piece, at, 0.4);
    const grow = (time: number): void => {
      drawn.size = 1 - 0.6 * (1 - time);
      drawn.heat = Math.abs(1 - time);
    };
    await this.motion.tween(220, grow, { ease: Ease.backOut });
  }

  /** Moves pieces all at once, each along its route. */
  rearrange(moves: readonly Move[], duration: number, routeOf: (move: Move, index: number) => Route): Promise<unknown> {
    const drawnPieces = moves.map(({ from }) => this.boardState.lift(from));
    return Promise.all(
      moves.map((move, index) => {
        const drawn = drawnPieces[index];
        if (!drawn) return undefined;
        const route = routeOf(move, index);
        const rest = { row: move.to.row, col: move.to.col, size: 1, lift: 0 };
        this.boardState.at(move.to).piece = drawn.piece;
        const travel = (time: number): unknown => Object.assign(drawn, rest, time < 1 && route(time));
        return this.motion.tween(duration, travel, { ease: Ease.quadInOut });
      }),
    );
  }

  async fall(falls: readonly Fall[]): Promise<void> {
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
      await motion.tween(duration, drop, { delay, ...LINEAR });
      const bounce = (time: number): void => {
        drawn.squash = Math.sin(2 * Math.PI * time) * (1 - time);
      };
      motion.tween(260, bounce, { key: drawn, ...LINEAR });
    });
    await Promise.all(landings);
  }
}
