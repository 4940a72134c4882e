import { HOLE, isPlain, LOOSE, OCCUPANT, occupantBits } from '../board/code';
import { type Contents, stateAt } from '../board/contents';
import { describeCell } from '../board/describe-cell';
import { indexAt, type Layout, nameOf } from '../board/layout';
import { isUndealt } from '../board/special';
import { fillsCell } from '../board/token';
import type { OpenCell } from '../cell';
import { type Level, rosterOf } from '../config/level';
import type { Direction, Place } from '../piece';
import type { Flow } from '../play/flow';
import type { GameView } from './mechanic';
import { FIRST_PLUG_IN } from './roster';

/** A board at some moment of a game. */
export interface Position extends Contents {
  readonly level: Level;
  readonly ids: readonly number[];
  readonly flow: Flow;
  readonly moves: number;
}

/** A position as the mechanic in one slot sees it. */
export class PositionView<P extends Position = Position> implements GameView<unknown> {
  protected readonly layout: Layout;

  constructor(
    protected readonly position: P,
    protected readonly slot: number,
  ) {
    this.layout = position.level.layout;
  }

  get rows(): number {
    return this.layout.rows;
  }

  get cols(): number {
    return this.layout.cols;
  }

  get gravity(): Direction {
    return this.position.flow.direction;
  }

  get moves(): number {
    return this.position.moves;
  }

  places(): Place[] {
    const { position, slot, layout } = this;
    const { codes } = position;
    const found: Place[] = [];
    if (fillsCell(rosterOf(position.level).mechanics[slot])) {
      const bits = occupantBits(slot);
      for (const cell of layout.cells) if ((codes[cell] & OCCUPANT) === bits) found.push(layout.places[cell]);
    } else for (const cell of layout.cells) if (stateAt(position, slot, cell)) found.push(layout.places[cell]);
    return found;
  }

  get(at: Place): unknown {
    return stateAt(this.position, this.slot, this.cellAt(at)) || undefined;
  }

  cell(at: Place): OpenCell {
    const { position } = this;
    const cell = this.cellAt(at);
    return describeCell(position.level, position, position.flow, cell, position.ids[cell]);
  }

  neighbours(at: Place): Place[] {
    const { stride, places } = this.layout;
    const cell = this.cellAt(at);
    const found: Place[] = [];
    if (!cell) return found;
    const { codes } = this.position;
    if (codes[cell - stride] !== HOLE) found.push(places[cell - stride]);
    if (codes[cell - 1] !== HOLE) found.push(places[cell - 1]);
    if (codes[cell + 1] !== HOLE) found.push(places[cell + 1]);
    if (codes[cell + stride] !== HOLE) found.push(places[cell + stride]);
    return found;
  }

  isPlainGem(at: Place): boolean {
    return isPlain(this.position.codes[this.cellAt(at)]);
  }

  isLoose(at: Place): boolean {
    return (this.position.codes[this.cellAt(at)] & LOOSE) !== 0;
  }

  /** Off the board it is 0, which is a hole of the border. */
  protected cellAt({ row, col }: Place): number {
    const { rows, cols, stride } = this.layout;
    return row >= 0 && row < rows && col >= 0 && col < cols ? indexAt(stride, row, col) : 0;
  }
}

/** The first cell that a plug-in objects to, and why. Gems that are yet to be dealt are shown in the first colour. */
export function layoutError(level: Level, { codes: given, stores }: Contents): string | undefined {
  const { mechanics } = rosterOf(level);
  if (mechanics.length === FIRST_PLUG_IN) return undefined;
  const codes = given.map((code) => (isUndealt(code, level.tapped) ? code | 1 : code));
  const position = { level, codes, stores, ids: codes.map(() => 0), flow: level.flows[0], moves: 0 };
  for (const [slot, mechanic] of mechanics.entries()) {
    const error = mechanic.validate?.(new PositionView(position, slot));
    if (error) return `${nameOf(error.at)}: ${error.cause}`;
  }
  return undefined;
}
