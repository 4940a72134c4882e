import type { OpenPreview, Piece, Place } from '@puzzle/merge-core';
import { Decals, type Footprint, samePlace } from '@puzzle/three-kit';
import { Color, GreaterDepth, Group, MathUtils, Vector3 } from 'three';
import type { BoardState, DrawnPiece } from '../board/board-state';
import { lookOf, type Theme } from '../theme';
import { FROM_CORNER } from './camera';
import type { Layout } from './layout';
import type { Light } from './light';
import type { ModelBatches } from './model-batches';
import { hasStreet } from './traffic';

/** The piece that a finger would play, and what it would do. */
export interface Ghost extends Place {
  readonly piece: Piece;
  readonly preview: OpenPreview;
}

type Fate = NonNullable<DrawnPiece['fate']>;

const SHADE = new Color(0x40203a);
const LAMPLIGHT = new Color(0xffc24a);
const STREET = 0x746c7c;
const EASE_MS = 110;
const INK = { plain: 0x1aa59a, merges: 0xffb300, trapped: 0xff5fb0, removed: 0xf0352b };

/** Whether a piece stands between the camera and any part of a cell. */
export const hides = (piece: Place, height: number, cell: Place, viewpoint = FROM_CORNER): boolean =>
  viewpoint.hides(piece, height, cell, 0.5);

/** What the ghost would do to the piece of that id. */
export function fateOf({ preview }: Ghost, id: number, place: Place): Fate | undefined {
  const isAmong = (places?: readonly Place[]): boolean => places?.some((each) => samePlace(each, place)) ?? false;
  if (isAmong(preview.removed)) return 'removed';
  if (isAmong(preview.trapped)) return 'trapped';
  return preview.merges.some((sites) => sites.some((site) => site.id === id)) ? 'merges' : undefined;
}

function inkOf({ piece, preview, row, col }: Ghost): number {
  if (preview.crumbles || (preview.ends && !preview.wins)) return INK.removed;
  if (piece === 'remover')
    return preview.trapped?.some((each) => samePlace(each, { row, col })) ? INK.trapped : INK.removed;
  return preview.merges.length ? INK.merges : INK.plain;
}

/** Draws the pieces, their streets and shadows, the ghost and the marks on empty tiles. */
export class Tiles extends Group {
  ghost: Ghost | undefined;
  /** A ring that spreads from a merge: `share` runs from 0 to 1. */
  ripple: (Place & { share: number; reach: number }) | undefined;
  private readonly marks = new Decals(0.004);
  /** Drawn only where a piece is in the way. */
  private readonly hiddenMarks = new Decals(0.01);
  private readonly point = new Vector3();
  private readonly color = new Color();
  private readonly leanTo = { row: 0, col: 0 };

  constructor(
    private readonly theme: Theme,
    private readonly boardState: BoardState,
    private readonly models: ModelBatches,
    private readonly light: Light,
    public layout: Layout,
  ) {
    super();
    this.hiddenMarks.material.depthFunc = GreaterDepth;
    this.add(this.marks, this.hiddenMarks);
  }

  /** Returns whether anything is still easing. `isPlain` leaves out all that only guides the player. */
  draw(elapsed: number, time: number, isPlain = false): boolean {
    const { marks, hiddenMarks, ripple, layout } = this;
    const { pieces } = this.boardState;
    const ghost = isPlain ? undefined : this.ghost;
    marks.begin();
    hiddenMarks.begin();
    if (ghost) Object.assign(this.leanTo, { row: ghost.row, col: ghost.col });
    for (const piece of pieces.values()) if (hasStreet(piece)) this.drawStreet(piece);
    let easing = false;
    const taken = new Set<number>();
    for (const [id, piece] of pieces) {
      easing = this.ease(id, piece, ghost, elapsed) || easing;
      this.drawPiece(piece, time);
      taken.add(Math.round(piece.row) * layout.grid.cols + Math.round(piece.col));
    }
    if (isPlain) return easing;
    if (ghost) this.drawGhost(ghost, time);
    for (const place of layout.land) if (!taken.has(place.row * layout.grid.cols + place.col)) this.markEmpty(place);
    if (ripple && ripple.share < 1) {
      const side = 0.6 + ripple.reach * ripple.share;
      const ring = { color: 0xffffff, opacity: 1 - ripple.share, radius: side / 2, line: 0.16, blur: 0.04 };
      marks.put(this.square(ripple, side), ring);
    }
    return easing;
  }

  private ease(id: number, piece: DrawnPiece, ghost: Ghost | undefined, elapsed: number): boolean {
    const fate = ghost && fateOf(ghost, id, piece);
    const { height } = lookOf(this.theme, piece.thing);
    const wanted = {
      marked: Number(!!fate),
      fade: Number(!!ghost && hides(piece, height, ghost, this.layout.viewpoint)),
    };
    piece.fate = fate ?? piece.fate;
    let easing = false;
    for (const name of ['marked', 'fade'] as const) {
      piece[name] += MathUtils.clamp(wanted[name] - piece[name], -elapsed / EASE_MS, elapsed / EASE_MS);
      easing ||= Math.abs(piece[name] - wanted[name]) > 1e-6;
    }
    return easing;
  }

  private square(place: Place, side: number): Footprint {
    const { x, z } = this.layout.grid.toWorld(place, this.point);
    return { x, z, width: side, depth: side };
  }

  private markEmpty(place: Place): void {
    this.marks.put(this.square(place, 0.14), { color: 0x6b4a18, opacity: 0.16, radius: 0.03 });
    if (this.ghost || !this.isCovered(place)) return;
    this.hiddenMarks.put(this.square(place, 0.4), { color: 0xffffff, opacity: 0.95, radius: 0.1 });
    this.hiddenMarks.put(this.square(place, 0.29), { color: 0x0fb86a, opacity: 1, radius: 0.06 });
  }

  private isCovered(place: Place): boolean {
    for (const piece of this.boardState.pieces.values()) {
      const isAtRest = piece.lift === 0 && Number.isInteger(piece.row + piece.col);
      if (isAtRest && this.layout.viewpoint.hides(piece, lookOf(this.theme, piece.thing).height, place, 0.05))
        return true;
    }
    return false;
  }

  private drawStreet(piece: DrawnPiece): void {
    const side = 1.06 * Math.min(1, piece.size);
    this.marks.put(this.square(piece, side), { color: STREET, opacity: Math.max(0, 1 - 3 * piece.lift), radius: 0.08 });
  }

  private drawPiece(piece: DrawnPiece, time: number): void {
    const { thing, size, squash, marked, fade, fate } = piece;
    const { height } = lookOf(this.theme, thing);
    const pose = this.models.pose(thing);
    const lean = fate === 'merges' ? marked : 0;
    const shiver = (marked - lean) * 0.07 * Math.sin(time * 17);
    const [dx, dz] = [this.leanTo.col - piece.col, this.leanTo.row - piece.row];
    const pull = (lean * (1 + 0.35 * Math.sin(time * 7))) / (Math.hypot(dx, dz) || 1);
    const tilt = 0.2 / Math.max(1, height);
    // A wanderer breathes and looks about.
    const [breath, glance] = thing === 'wanderer' ? [0.03, 0.25] : [0, 0];
    const phase = time + piece.row + 2 * piece.col;
    const squat = squash + breath * Math.sin(3 * phase);
    this.layout.grid
      .toWorld(piece, pose.position)
      .add(this.point.set(0.1 * pull * dx, piece.lift + 0.08 * lean, 0.1 * pull * dz));
    pose.rotation.set(
      tilt * pull * dz,
      piece.spin + glance * Math.sin(0.7 * phase),
      piece.tilt + shiver - tilt * pull * dx,
    );
    pose.scale.set(1 + squat / 2, 1 - squat, 1 + squat / 2).multiplyScalar(size);
    this.models.put(thing, 1 - (marked ? 0.4 : 0.75) * fade, piece.flash);

    this.drawShadow(piece, height);
    if (marked && fate) this.marks.put(this.square(piece, 0.98), { color: INK[fate], opacity: marked, radius: 0.08 });
  }

  /** In the evening, a building's shadow gives way to the light that its windows throw on the street. */
  private drawShadow(piece: DrawnPiece, height: number): void {
    const glow = hasStreet(piece) ? MathUtils.smoothstep(this.light.evening.value, 0.45, 0.9) : 0;
    const foot = this.square(piece, (typeof piece.thing === 'number' ? 0.8 + 0.08 * glow : 0.62) * piece.size);
    const cast = (0.03 + 0.03 * height) * (1 - glow);
    const color = this.color.lerpColors(SHADE, LAMPLIGHT, glow).getHex();
    this.marks.put(
      { ...foot, x: foot.x + cast, z: foot.z - cast / 2 },
      { color, opacity: 0.32 + 0.3 * glow, radius: 0.2, blur: 0.1 + 0.06 * glow },
    );
  }

  private drawGhost(ghost: Ghost, time: number): void {
    const color = inkOf(ghost);
    const thing = ghost.preview.crumbles ? 'rubble' : ghost.piece;
    const under = [...this.boardState.pieces.values()].find((piece) => samePlace(piece, ghost));
    // A remover hangs over its target, but not so high that it seems to mean the cell behind.
    const height = under ? Math.min(1.3, lookOf(this.theme, under.thing).height) + 0.1 : 0.3;
    this.marks.put(this.square(ghost, 0.92), { color, opacity: 0.55, radius: 0.08 });
    this.marks.put(this.square(ghost, 0.94), { color, opacity: 1, radius: 0.08, line: 0.07 });
    this.layout.grid.toWorld(ghost, this.models.pose(thing).position).setY(height + 0.04 * Math.sin(time * 4));
    this.models.put(thing, 1, 0.12 + 0.06 * Math.sin(time * 4));
  }
}
