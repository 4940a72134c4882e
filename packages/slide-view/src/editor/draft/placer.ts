import { batch, signal } from '@preact/signals';
import type { Place } from '@puzzle/slide-core';
import { samePlace } from '@puzzle/three-kit';
import { middleOf } from '../../board/lane';
import { newPiece, placedOver, snapped, turned, without, withPiece } from './edits';
import { hasRoom, isWall, type Layout, type Piece, pieceAt, type Shape } from './layout';

/** A press that stays within this many cells is a tap. */
const TAP_CELLS = 0.25;
/** A piece is off the board once the finger is this many cells past its edge. */
const MARGIN_CELLS = 0.6;

/** What an action came to, for a sound and a sentence. */
export type Outcome = 'chosen' | 'selected' | 'placed' | 'turned' | 'removed' | Refusal;
export type Refusal = 'no-room' | 'no-room-to-turn' | 'hero-stays' | 'hero-faces-exit' | 'nothing-selected';

export interface PlacerBoard {
  readonly layout: Layout;
  setLayout(layout: Layout): void;
  tell(outcome: Outcome, piece?: Piece): void;
}

/** A piece under a finger. */
export interface Carried {
  /** Between cells. */
  readonly piece: Piece;
  /** Where it stood, unless it is new. */
  readonly from?: Piece;
  /** Where it would land. Off the board it has nowhere. */
  readonly target?: Piece;
  readonly fits: boolean;
}

/** One press, in cells and their fractions. */
export interface Press {
  move(place: Place): void;
  release(place: Place): void;
  cancel(): void;
}

const cellAt = ({ row, col }: Place): Place => ({ row: Math.floor(row + 0.5), col: Math.floor(col + 0.5) });

/** Turns drags, taps and keys into edits. It knows nothing of the screen. */
export class Placer {
  /** What a tap on an empty cell adds. */
  readonly tool = signal<Shape | undefined>(undefined);
  readonly carried = signal<Carried | undefined>(undefined);
  private readonly selectedCell = signal<Place | undefined>(undefined);

  constructor(private readonly board: PlacerBoard) {}

  get selected(): Piece | undefined {
    return pieceAt(this.board.layout, this.selectedCell.value);
  }

  /** Call it when something else changes the board. */
  letGo(): void {
    batch(() => {
      this.selectedCell.value = undefined;
      this.carried.value = undefined;
    });
  }

  /** Takes a shape from the tray, or puts it back. */
  choose(shape: Shape): void {
    this.letGo();
    this.tool.value = this.tool.peek() === shape ? undefined : shape;
    if (this.tool.peek()) this.board.tell('chosen');
  }

  /** On a piece it selects, and then turns. On an empty cell it adds the tool's shape, or brings the selected piece. */
  tap(cell: Place): void {
    const { layout } = this.board;
    const { selected } = this;
    const [tapped, tool] = [pieceAt(layout, cell), this.tool.peek()];
    if (!this.isNearBoard(cell, 0)) this.select(undefined);
    else if (tapped && samePlace(tapped, selected)) this.turn(tapped);
    else if (tapped) {
      this.select(tapped);
      this.board.tell('selected', tapped);
    } else if (tool) this.put(placedOver(layout, newPiece(layout, tool), cell));
    else if (selected) this.put(placedOver(without(layout, selected), selected, cell), selected);
    else this.board.tell('nothing-selected');
  }

  /** Moves the piece on a cell by one step, in any direction. Returns whether it moved. */
  push(cell: Place, step: Place): boolean {
    const piece = pieceAt(this.board.layout, cell);
    return !!piece && this.put({ ...piece, row: piece.row + step.row, col: piece.col + step.col }, piece);
  }

  turn(piece: Piece | undefined): void {
    const { layout } = this.board;
    if (!piece || isWall(piece)) return;
    const across = turned(without(layout, piece), piece);
    if (piece.id === layout.hero) this.board.tell('hero-faces-exit');
    else if (across) this.put(across, piece, 'turned');
    else this.board.tell('no-room-to-turn');
  }

  remove(piece: Piece | undefined): void {
    const { layout } = this.board;
    if (!piece) return;
    const isHero = piece.id === layout.hero;
    if (!isHero) {
      this.letGo();
      this.board.setLayout(without(layout, piece));
    }
    this.board.tell(isHero ? 'hero-stays' : 'removed', piece);
  }

  press(start: Place): Press {
    const piece = pieceAt(this.board.layout, cellAt(start));
    return this.follow(start, piece, start, piece, () => this.tap(cellAt(start)));
  }

  /** A press on the tray, which lies off the board. Its tap is the button's own. */
  pressTray(start: Place, shape: Shape): Press {
    const piece = newPiece(this.board.layout, shape);
    return this.follow(start, piece, middleOf(piece), undefined, () => {});
  }

  /** `grip` is the place on the piece that stays under the finger. */
  private follow(
    start: Place,
    piece: Piece | undefined,
    grip: Place,
    from: Piece | undefined,
    onTap: () => void,
  ): Press {
    const before = this.board.layout;
    const rest = without(before, from);
    let isTap = true;
    // Undo or another tab may change the board under a finger.
    const isStale = (): boolean => this.board.layout !== before;
    const cancel = (): void => {
      this.carried.value = undefined;
    };
    const move = (place: Place): void => {
      isTap &&= Math.hypot(place.row - start.row, place.col - start.col) < TAP_CELLS;
      if (isTap || !piece || isStale()) return;
      const moved = { ...piece, row: piece.row + place.row - grip.row, col: piece.col + place.col - grip.col };
      const target = this.isNearBoard(place, MARGIN_CELLS) ? snapped(rest, moved) : undefined;
      this.carried.value = { piece: moved, from, target, fits: !!target && hasRoom(rest, target) };
    };
    const release = (place: Place): void =>
      batch(() => {
        move(place);
        const carried = this.carried.peek();
        cancel();
        if (isStale()) return;
        if (isTap) onTap();
        else if (!carried?.target) this.remove(carried?.from);
        else {
          this.tool.value = undefined;
          this.put(carried.target, from);
        }
      });
    return { move, release, cancel };
  }

  private isNearBoard({ row, col }: Place, margin: number): boolean {
    const middle = (this.board.layout.size - 1) / 2;
    return Math.max(Math.abs(row - middle), Math.abs(col - middle)) < middle + 0.5 + margin;
  }

  private select(piece: Piece | undefined): void {
    batch(() => {
      this.tool.value = undefined;
      this.selectedCell.value = piece;
    });
  }

  private put(piece: Piece | undefined, from?: Piece, outcome: Outcome = 'placed'): boolean {
    const rest = without(this.board.layout, from);
    const fits = !!piece && hasRoom(rest, piece);
    if (fits) {
      batch(() => {
        this.board.setLayout(withPiece(rest, piece));
        // A tool stays in hand, for the next of its kind.
        if (from || !this.tool.peek()) this.select(piece);
      });
    }
    this.board.tell(fits ? outcome : 'no-room', piece);
    return fits;
  }
}
