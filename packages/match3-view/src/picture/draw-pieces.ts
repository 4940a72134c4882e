import type { CellGrid } from '@puzzle/three-kit';
import { Object3D, Vector3 } from 'three';
import { type BoardState, type DrawnPiece, STEPS } from '../board/board-state';
import type { Move, Piece } from '../rules-types';
import type { Theme } from '../theme';
import { FACE_Z } from './board-model';
import type { ModelBatches } from './model-batches';
import type { Sprites } from './sprites';

/** What one frame is drawn from and into. */
export interface Frame {
  readonly theme: Theme;
  readonly boardState: BoardState;
  readonly grid: CellGrid;
  readonly models: ModelBatches;
  /** On the board's face, and in front of everything. */
  readonly under: Sprites;
  readonly over: Sprites;
  readonly time: number;
  /** Piece ids. */
  readonly selected?: number;
  readonly pressed?: number;
  readonly hint?: Move;
  readonly colorOf: (piece: Piece) => number;
}

const WHITE = 0xffffff;
/** Just clear of the tiles. */
export const SHADOW_Z = FACE_Z + 0.13;
/** Under the tiles, which a halo would wash out. */
const HALO_Z = FACE_Z + 0.015;
const SOLID = { solid: true };
/** Seconds between one piece's glints. */
const GLINT_EVERY = 11;

const pose = new Object3D();
const spot = new Vector3();

/** A hinted pair leans together, twice in a while. */
function leanTowardPartner({ hint, time }: Frame, drawn: DrawnPiece): void {
  if (!hint) return;
  const side = [hint.from, hint.to].findIndex(({ row, col }) => row === drawn.row && col === drawn.col);
  if (side < 0) return;
  const lean = (side ? -0.09 : 0.09) * Math.sin(time * 7) ** 2 * Math.max(0, Math.sin(time * 1.75));
  pose.position.x += (hint.to.col - hint.from.col) * lean;
  pose.position.y -= (hint.to.row - hint.from.row) * lean;
}

/** A special that goes off at a tap sits on a button, whose ring keeps spreading. */
function drawButton({ under, time, colorOf }: Frame, { piece, size }: DrawnPiece): void {
  const ripple = (time * 0.8 + 0.3) % 1;
  under.put('glow', spot, 1.9 * size, colorOf(piece), 1);
  under.put('ring', spot, 1.02 * size, WHITE, 0.9);
  under.put('ring', spot, (1 + 0.5 * ripple) * size, colorOf(piece), 1 - ripple);
}

function drawAura({ under, over, time, colorOf }: Frame, { piece, size }: DrawnPiece): void {
  const throb = 0.5 + 0.5 * Math.sin(time * 5);
  if (piece.type === 'clearer') under.put('rays', spot, 1.7 * size, WHITE, 0.75, { turn: -time * 0.6 });
  if (piece.type !== 'gem' || !piece.special) return;
  const { special } = piece;
  const color = colorOf(piece);
  under.put('glow', spot, 2 * size, color, 0.8 + 0.2 * throb);
  if (special === 'propeller') {
    // The blur of its blades.
    spot.copy(pose.position).y += 0.36 * size;
    over.put('ring', spot, 1.16 * size, WHITE, 0.55, { height: 0.52 * size });
    return;
  }
  over.put('glow', pose.position, 1.2 * size, color, 0.25 + 0.3 * throb);
  if (special === 'bomb' || special === 'cross') under.put('rays', spot, 1.6 * size, color, 0.9, { turn: time });
  if (special === 'bomb') return;
  for (const quarters of special === 'cross' ? [0, 1] : [Number(special === 'column')]) {
    over.put('beam', pose.position, 1.1 * size, WHITE, 0.65 + 0.3 * throb, {
      height: 0.34,
      turn: (quarters * Math.PI) / 2,
    });
  }
}

export function drawPieces(frame: Frame): void {
  const { theme, boardState, grid, models, under, over, time } = frame;
  const down = STEPS[boardState.gravity];
  for (const drawn of boardState.drawnPieces.values()) {
    const { piece, size, squash } = drawn;
    if (size <= 0) continue;
    const { position, rotation, scale } = pose;
    const chosen = piece.id === frame.selected;
    const lit = chosen || piece.id === frame.pressed;
    const flat = squash * theme.squash;
    const phase = piece.id * 2.4;

    grid.toWorld(drawn, position).setZ(drawn.lift + (lit ? 0.25 : 0));
    const sink = flat * 0.4 + squash * 0.07;
    position.x += down.col * sink;
    position.y -= down.row * sink;
    leanTowardPartner(frame, drawn);
    rotation.set(0.07 * Math.sin(time * 0.9 + phase), 0.13 * Math.sin(time * 0.7 + phase * 1.7), 0);
    if (piece.type === 'clearer') rotation.set(0.3, time * 1.2, 0);
    else if (chosen && theme.selection === 'spin') rotation.y = time * 4;
    const isTappable = piece.type === 'special' || (piece.type === 'clearer' && boardState.isTapped);
    // It wriggles now and then, as if it could hardly wait.
    if (piece.type === 'special')
      rotation.z = 0.16 * Math.sin(time * 14) * Math.max(0, Math.sin(time * 2 + phase)) ** 8;
    const swell = lit ? 1.14 + (chosen && theme.selection === 'pulse' ? 0.07 * Math.sin(time * 7) : 0) : 1;
    scale.set(1 + (down.row ? flat : -flat), 1 + (down.row ? -flat : flat), 1).multiplyScalar(size * swell);
    models.putPiece(piece, pose, drawn.heat + (lit ? 0.12 : 0), time);

    spot.set(position.x + 0.03, position.y - 0.05, SHADOW_Z);
    under.put('shadow', spot, size, 0x05020f, 0.6, SOLID);
    if (theme.halo) under.put('glow', { ...spot, z: HALO_Z }, 1.7 * size, frame.colorOf(piece), theme.halo);
    if (isTappable) drawButton(frame, drawn);
    drawAura(frame, drawn);
    if (lit) {
      under.put('frame', grid.toWorld(drawn, spot).setZ(SHADOW_Z), 1.12, WHITE, 1);
      under.put('glow', spot, 2.2, frame.colorOf(piece), 1);
    }
    const glint = ((time + phase * 3.1) % GLINT_EVERY) / 0.6;
    if (glint < 1) {
      spot.set(position.x - 0.17, position.y + 0.2, 0.3);
      over.put('glint', spot, 0.8 * size * Math.sin(Math.PI * glint), WHITE, 1, { turn: glint });
    }
  }
}
