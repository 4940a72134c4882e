import { COLUMN, isLooseSpecial, isPlain, ROW } from '../board/code';
import { withSpecial } from '../board/special';
import { cascade } from '../turn/cascade';
import type { Turn } from '../turn/turn';
import { Wave } from '../turn/wave';

/** With few colours, each round would leave specials for another. */
const MAX_ROUNDS = 8;

/** Turns plain gems into line clearers, one a move. Moves that no gem can take are paid in points alone. */
function convertMoves(turn: Turn, movesLeft: number, isLastRound: boolean): void {
  const { codes, layout, level, random } = turn;
  const chosen = random.shuffle(layout.cells.filter((cell) => isPlain(codes[cell]))).slice(0, movesLeft);
  const pieces = chosen.map((cell) => {
    codes[cell] = withSpecial(codes[cell], random.pick([ROW, COLUMN]), level.tapped);
    return { at: layout.places[cell], piece: turn.pieceAt(cell) };
  });
  const spent = isLastRound || !chosen.length ? movesLeft : chosen.length;
  const points = turn.earn(spent * level.scoring.spareMove);
  turn.movesLeft = movesLeft - spent;
  turn.events.push({ type: 'converted', cause: 'spare-moves', pieces, points, movesLeft: turn.movesLeft });
}

/** At a win with moves left, they become specials. Every loose special goes off, and then any that this leaves. */
export function spendSpareMoves(turn: Turn): void {
  const { codes, layout } = turn;
  turn.spareMoves = turn.movesLeft ?? 0;
  for (let round = 1; turn.spareMoves && round <= MAX_ROUNDS; round++) {
    if (turn.movesLeft) convertMoves(turn, turn.movesLeft, round === MAX_ROUNDS);
    const specials = layout.cells.filter((cell) => isLooseSpecial(codes[cell]));
    if (!specials.length) return;
    turn.waves = 0;
    const wave = new Wave(turn, [], []);
    wave.strikeCells('blast', specials);
    wave.finish();
    cascade(turn);
  }
}
