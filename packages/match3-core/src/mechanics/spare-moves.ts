import { COLUMN, isPlain, LOOSE, pieceOf, ROW, SPECIAL } from '../board/code';
import { cascade } from '../turn/cascade';
import type { Turn } from '../turn/turn';
import { Wave } from '../turn/wave';

function fireSpecials(turn: Turn): void {
  const specials = turn.layout.cells.filter((cell) => turn.codes[cell] & SPECIAL && turn.codes[cell] & LOOSE);
  if (!specials.length) return;
  turn.waves = 0;
  const wave = new Wave(turn);
  for (const cell of specials) wave.strike(cell);
  wave.finish([], []);
  cascade(turn);
}

/** At a win, each move left turns a plain gem into a line clearer, and every special on the board goes off. */
export function spendSpareMoves(turn: Turn): void {
  const { codes, ids, layout, random } = turn;
  turn.spareMoves = turn.movesLeft ?? 0;
  while (turn.movesLeft) {
    const chosen = random.shuffle(layout.cells.filter((cell) => isPlain(codes[cell]))).slice(0, turn.movesLeft);
    const pieces = chosen.map((cell) => {
      codes[cell] |= random.pick([ROW, COLUMN]);
      return { at: layout.places[cell], piece: pieceOf(codes[cell], ids[cell]) };
    });
    // With no gem left to take them, the rest are paid in points alone.
    const spent: number = chosen.length || turn.movesLeft;
    const points = spent * turn.level.scoring.spareMove;
    turn.movesLeft -= spent;
    turn.score += points;
    turn.events.push({ type: 'converted', cause: 'spare-moves', pieces, points, movesLeft: turn.movesLeft });
    fireSpecials(turn);
  }
}
