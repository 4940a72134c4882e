import type { BoosterAction, Move, Stop, Tap } from '../action';
import { cellAt } from '../board/layout';
import { addMoves } from '../play/milestones';
import { shuffle } from '../play/shuffle';
import { end, ensureMove, finishTurn } from './finish-turn';
import { hitCell, swapPieces } from './first-wave';
import type { Turn } from './turn';

const MOVES_A_BOOSTER = 5;

/** Spends a move on a legal swap or tap, and clears its first wave. */
export function startMove(turn: Turn, move: Move | Tap): void {
  const { layout } = turn;
  turn.moves++;
  if (turn.movesLeft !== null) turn.movesLeft--;
  if ('from' in move) swapPieces(turn, cellAt(layout, move.from), cellAt(layout, move.to));
  else hitCell(turn, cellAt(layout, move.tap), 'blast');
}

function useBooster(turn: Turn, action: BoosterAction): void {
  const { use } = action;
  const left = turn.boosters[use] - 1;
  turn.boosters = { ...turn.boosters, [use]: left };
  turn.events.push({ type: 'boosted', use, left });
  if (action.use === 'shuffle') shuffle(turn);
  else if (action.use === 'moves') {
    turn.ending = null;
    addMoves(turn, MOVES_A_BOOSTER);
    ensureMove(turn);
  } else {
    if (action.use === 'hammer') hitCell(turn, cellAt(turn.layout, action.at), 'hammer');
    else swapPieces(turn, cellAt(turn.layout, action.from), cellAt(turn.layout, action.to));
    finishTurn(turn, false);
  }
}

export function playMove(turn: Turn, move: Move | Tap): void {
  startMove(turn, move);
  finishTurn(turn, true);
}

export function playOtherAction(turn: Turn, action: Tap | BoosterAction | Stop): void {
  if ('use' in action) useBooster(turn, action);
  else if ('tap' in action) playMove(turn, { tap: action.tap });
  else end(turn, 'stopped');
}
