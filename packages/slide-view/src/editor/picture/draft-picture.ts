import type { Place, State } from '@puzzle/slide-core';
import { Decals, Ease } from '@puzzle/three-kit';
import { MathUtils } from 'three';
import type { DrawnVehicle } from '../../board/board-state';
import { middleOf } from '../../board/lane';
import type { View } from '../../ui/view';
import { without } from '../draft/edits';
import { extentOf, isWall, type Layout, type Piece } from '../draft/layout';
import type { Carried } from '../draft/placer';

/** A level of the player's own is laid in the first chapter. */
export const EDITOR_CHAPTER = 0;
const SETTLE_MS = 200;
const [FREE, TAKEN, CHOSEN] = [0x6dffb0, 0xff4d3d, 0xffffff];

export interface Shown {
  readonly state: State;
  readonly layout: Layout;
  readonly selected?: Piece;
  readonly carried?: Carried;
}

const keyOf = ({ id, length, axis }: Piece): string => `${id} ${length} ${axis}`;

/** Borrows the game's own board to show a draft, and gives it back. */
export class DraftPicture {
  private readonly marks: Decals;
  private shown?: Shown;
  /** Where each vehicle was drawn as the last change began, and how far that change has got. */
  private before = new Map<string, Place>();
  private progress = 1;

  constructor(private readonly view: View) {
    this.marks = new Decals(view.theme.ground.top + 0.01);
  }

  show(next: Shown): void {
    const { stage } = this.view.app.kit;
    const { boardState, picture, effects } = this.view.board;
    const last = this.shown;
    this.shown = next;
    if (!last) {
      stage.scene.add(this.marks);
      effects.reset();
    }
    const hasLanded = next.state !== last?.state || (last.carried && !next.carried);
    if (hasLanded) {
      this.before = new Map(boardState.all.map(({ vehicle }) => [keyOf(vehicle), vehicle]));
      this.progress = last && !stage.reducedMotion.peek() ? 0 : 1;
      if (this.progress < 1)
        stage.motion.tween(SETTLE_MS, (share) => this.draw(share), { key: this, ease: Ease.backOut });
    }
    this.draw();
    if (!hasLanded && !next.carried === !last?.carried) return;
    picture.lay(next.state, EDITOR_CHAPTER, true);
    picture.mark(next.state, undefined, undefined);
    // Laying the board has put back the walls, of which one may be under a finger.
    this.draw();
  }

  hide(): void {
    const { app, board } = this.view;
    if (!this.shown) return;
    this.shown = undefined;
    app.kit.stage.motion.stop(this);
    app.kit.stage.scene.remove(this.marks);
    board.show(app.state);
    board.picture.mark(app.state, undefined, board.hints.move.peek());
  }

  private draw(progress = this.progress): void {
    if (!this.shown) return;
    const { boardState, picture } = this.view.board;
    const { layout, selected, carried } = this.shown;
    const standing = without(layout, carried?.from).pieces;
    const inHand = carried ? [carried.piece] : [];
    const drawn = (piece: Piece): DrawnVehicle => {
      const from = this.before.get(keyOf(piece));
      const toward = (side: keyof Place): number => MathUtils.lerp((from ?? piece)[side], piece[side], progress);
      const vehicle = { ...piece, row: toward('row'), col: toward('col') };
      return {
        vehicle,
        offset: 0,
        held: piece === selected && !carried,
        pitch: 0,
        presence: from ? 1 : 0.6 + 0.4 * progress,
      };
    };
    const lifted = (vehicle: Piece): DrawnVehicle => ({
      vehicle,
      offset: 0,
      held: true,
      pitch: 0,
      presence: carried?.target ? 0.89 : 0.7,
    });
    const isVehicle = (piece: Piece): boolean => !isWall(piece);
    this.progress = progress;
    boardState.all = [...standing.filter(isVehicle).map(drawn), ...inHand.filter(isVehicle).map(lifted)];
    picture.models.walls = [...standing, ...inHand].filter(isWall);
    this.marks.begin();
    if (carried?.target) this.outline(carried.target, carried.fits ? FREE : TAKEN);
    else if (!carried && selected && isWall(selected)) this.outline(selected, CHOSEN);
    this.view.app.kit.stage.invalidate();
  }

  private outline(piece: Piece, color: number): void {
    const grid = this.view.board.picture.grid.peek();
    const { x, z } = grid.toWorld(middleOf(piece));
    const { row, col } = extentOf(piece);
    const [area, radius] = [{ x, z, width: col * grid.pitch, depth: row * grid.pitch }, 0.2 * grid.pitch];
    this.marks.put(area, { color, opacity: 0.4, radius });
    this.marks.put(area, { color, opacity: 1, radius, line: 0.06 });
  }
}
