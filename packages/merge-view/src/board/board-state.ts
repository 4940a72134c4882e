import type { OpenSite, Place } from '@puzzle/merge-core';
import { Ease, type Motion } from '@puzzle/three-kit';
import { MathUtils } from 'three';
import { pieceOf, type Standing, type Thing, thingOn } from '../theme';

/** A piece as it is drawn. Its place has fractions while it moves. */
export interface DrawnPiece {
  readonly thing: Thing;
  row: number;
  col: number;
  lift: number;
  size: number;
  /** Above 0 is squat, and below is tall. */
  squash: number;
  spin: number;
  tilt: number;
  flash: number;
  /** What the ghost would do to it, or last would have. */
  fate?: 'merges' | 'trapped' | 'removed';
  /** From 0 to 1: how plainly it shows that fate, and how faded it is. */
  marked: number;
  fade: number;
}

type Pose = Partial<Omit<DrawnPiece, 'thing'>>;

/** The id of a wildcard or a remover while it is on show. The rules give it none, since it never stays. */
export const TOOL = -1;

const AT_REST = { lift: 0, size: 1, squash: 0, spin: 0, tilt: 0, flash: 0 };
/** A wanderer's model stands turned this far from +Z, to show its side. */
export const WANDERER_TURN = -0.75;
/** The length of a remover's swing, and how far back it starts, in radians. */
const PENDULUM = { length: 2.2, start: 0.75 };

const { lerp } = MathUtils;
/** From 0 up to 1, and back to exactly 0. */
const arc = (share: number): number => 4 * share * (1 - share);

/** The pieces on the board and their motion. It needs no WebGL. */
export class BoardState {
  readonly pieces = new Map<number, DrawnPiece>();

  constructor(private readonly motion: Motion) {}

  reset(standing: readonly Standing[]): void {
    this.pieces.clear();
    for (const each of standing) this.add(each.id, thingOn(each), each);
  }

  /** Resolves as it lands. */
  async drop(id: number, thing: Thing, place: Place): Promise<void> {
    this.add(id, thing, place);
    await this.animate(id, 90, (share) => ({ lift: 0.45 * (1 - Ease.quadIn(share)) }));
    this.wobble(id, 0.3);
  }

  /** The reverse of `drop`. */
  async pickUp(id: number): Promise<void> {
    await this.animate(id, 150, (share) => ({ lift: share, size: 1 - share }));
    this.pieces.delete(id);
  }

  /** A piece grows out of the ground. */
  rise(id: number, thing: Thing, place: Place, duration = 380): Promise<void> {
    this.add(id, thing, place);
    return this.animate(id, duration, (share) => ({
      size: lerp(0.4, 1, Ease.backOut(share)) + 0.22 * arc(share),
      flash: 0.8 * (1 - share) ** 2,
    }));
  }

  /** A piece spins away to nothing. */
  async whirl(id: number, duration: number): Promise<void> {
    await this.animate(id, duration, (share) => ({
      spin: 9 * share ** 2,
      lift: 0.35 * arc(0.8 * share),
      size: 1 + 0.3 * arc(share) - 0.6 * share ** 3,
      flash: 0.6 * share ** 3,
    }));
    this.pieces.delete(id);
  }

  /** A piece shakes, and sinks flat. */
  async collapse(id: number): Promise<void> {
    await this.animate(id, 280, (share) => ({
      tilt: 0.14 * Math.sin(14 * share),
      squash: 0.9 * share ** 2,
      size: 1 - 0.5 * share ** 3,
    }));
    this.pieces.delete(id);
  }

  /** Swings a remover down on a cell. Resolves as it strikes. */
  swingIn(place: Place): Promise<void> {
    this.add(TOOL, 'remover', place);
    return this.animate(TOOL, 260, (share) => this.swung(place, Ease.quadIn(share) - 1));
  }

  async swingOut(place: Place): Promise<void> {
    await this.animate(TOOL, 280, (share) => this.swung(place, Ease.quadOut(share)));
    this.pieces.delete(TOOL);
  }

  /** A wanderer turns to face its way, hops there, and turns back to the player. */
  async hop(id: number, from: Place, to: Place, delay = 0): Promise<void> {
    const way = Math.atan2(to.col - from.col, to.row - from.row) - WANDERER_TURN;
    const spin = way > Math.PI ? way - 2 * Math.PI : way;
    const leap = (progress: number): Pose => {
      const share = Math.max(0, (progress - 0.25) / 0.75);
      return {
        spin: spin * Math.min(1, progress / 0.25),
        row: lerp(from.row, to.row, share),
        col: lerp(from.col, to.col, share),
        lift: 0.45 * arc(share),
        squash: share ? -0.18 * arc(share) : progress,
      };
    };
    await this.animate(id, 320, leap, delay);
    this.animate(id, 520, (share) => ({
      squash: 0.25 * arc(Math.min(1, 3 * share)),
      spin: spin * (1 - MathUtils.smoothstep(share, 0.5, 1)),
    }));
  }

  /** Slides a merge's buildings together, and takes them off the board. */
  async gather(sites: readonly OpenSite[], to: Place): Promise<void> {
    await Promise.all(sites.map((site) => this.slide(site, to, Ease.backIn)));
    for (const { id } of sites) this.pieces.delete(id);
  }

  /** The reverse of `gather`. */
  async scatter(sites: readonly OpenSite[], from: Place): Promise<void> {
    for (const site of sites) this.add(site.id, pieceOf(site), from);
    await Promise.all(sites.map((site) => this.slide(site, from, (share) => 1 - Ease.quadOut(share))));
  }

  /** The first of a tier rises, turns once, and lands. */
  async parade(id: number): Promise<void> {
    await this.animate(id, 1100, (share) => {
      const height = Math.min(1, 1.5 * arc(share));
      return { lift: 0.9 * height, size: 1 + 0.6 * height, spin: 2 * Math.PI * (Ease.cubicInOut(share) % 1) };
    });
    this.wobble(id, 0.3);
  }

  /** A ripple from the far corner to the near one: of hops, or else of sighs. */
  async wave(isGlad: boolean): Promise<void> {
    const pose = (share: number): Pose => (isGlad ? { lift: 0.35 * arc(share) } : { squash: 0.3 * arc(share) });
    await Promise.all([...this.pieces].map(([id, { row, col }]) => this.animate(id, 420, pose, 70 * (row + col))));
  }

  /** It leaves any other motion of the piece to go on. */
  wobble(id: number, strength: number): void {
    const piece = this.pieces.get(id);
    const settle = (share: number): void => {
      if (piece) piece.squash = strength * Math.cos(share * 2.5 * Math.PI) * (1 - share);
    };
    this.motion.tween(260, settle, { ease: Ease.linear });
  }

  /** `share` is -1 where the swing starts, 0 on the cell, and 1 where it ends. */
  private swung({ col }: Place, share: number): Pose {
    const angle = share * PENDULUM.start;
    return {
      col: col + PENDULUM.length * Math.sin(angle),
      lift: 0.1 + PENDULUM.length * (1 - Math.cos(angle)),
      tilt: angle,
      size: 1.2 * Math.min(1, 5 * (1 - Math.abs(share))),
    };
  }

  /** `ease` gives 0 on a building's own cell, and 1 on the merge's. */
  private slide(site: OpenSite, to: Place, ease: (progress: number) => number): Promise<void> {
    return this.animate(site.id, 230, (progress) => {
      const share = ease(progress);
      return {
        row: lerp(site.row, to.row, share),
        col: lerp(site.col, to.col, share),
        size: 1 - 0.25 * share,
        flash: 0.7 * Math.max(0, share) ** 2,
      };
    });
  }

  /** It takes over from the piece's last motion. Whatever `poseAt` leaves out is at rest. */
  private animate(id: number, duration: number, poseAt: (share: number) => Pose, delay = 0): Promise<void> {
    const piece = this.pieces.get(id) as DrawnPiece;
    const show = (share: number): unknown => Object.assign(piece, AT_REST, poseAt(share));
    show(0);
    return this.motion.tween(duration, show, { ease: Ease.linear, delay, key: piece });
  }

  private add(id: number, thing: Thing, { row, col }: Place): void {
    this.pieces.set(id, { thing, row, col, ...AT_REST, marked: 0, fade: 0 });
  }
}
