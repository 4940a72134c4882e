import { Batch, Portraits } from '@puzzle/three-kit';
import { Vector3 } from 'three';
import type { Look } from '../../theme';
import type { View } from '../../ui/view';
import { isWall, type Piece } from '../draft/layout';

const PIXELS_A_CELL = 56;
/** Not quite overhead, so that a side shows. */
const FROM_ABOVE = new Vector3(0, 1, 0.35);

/** The game's own vehicles from above, facing right, for the tray and for small pictures of boards. */
export class PiecePictures {
  private readonly portraits: Portraits;

  constructor(private readonly view: View) {
    this.portraits = new Portraits(view.app.kit.stage);
  }

  /** A picture's URL, in the look that the piece has on the editor's board. */
  of(piece: Pick<Piece, 'id' | 'length' | 'axis'>, hero: string): string {
    const { model, color, length } = this.lookOf(piece, hero);
    return this.portraits.of(`${model} ${color}`, [length * PIXELS_A_CELL, PIXELS_A_CELL], () => {
      const vehicle = this.view.board.picture.pictures.vehicle(model, color);
      return { model: vehicle, from: FROM_ABOVE, release: () => vehicle instanceof Batch && vehicle.dispose() };
    });
  }

  private lookOf(piece: Pick<Piece, 'id' | 'length' | 'axis'>, hero: string): Look {
    const { lessonLooks, lookOf } = this.view.theme;
    if (isWall(piece)) return lessonLooks.wall;
    return piece.id === hero ? lessonLooks.hero : lookOf(piece.length, piece.id.charCodeAt(0));
  }
}
