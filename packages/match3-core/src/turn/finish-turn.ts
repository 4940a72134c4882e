import type { OpenEnding } from '../event';
import { goalsMet, reportProgress } from '../play/goals';
import { passMilestones } from '../play/milestones';
import { shuffle } from '../play/shuffle';
import { spendSpareMoves } from '../play/spare-moves';
import { hasMove } from '../play/swaps';
import { turnGravity } from '../play/turning';
import { gameFor } from '../plug-in/game';
import { cascade } from './cascade';
import type { Turn } from './turn';
import { Wave } from './wave';

export function end(turn: Turn, ending: OpenEnding): void {
  turn.ending = ending;
  turn.events.push({ type: 'ended', status: ending === 'goals-met' ? 'won' : 'lost', ending });
}

/** Ends the game if it is won or lost, and returns whether it is. */
function judge(turn: Turn): boolean {
  if (goalsMet(turn)) {
    spendSpareMoves(turn);
    end(turn, 'goals-met');
  } else if (turn.lostTo) end(turn, turn.lostTo);
  else {
    passMilestones(turn);
    if (turn.movesLeft === 0) end(turn, 'out-of-moves');
  }
  return turn.ending !== null;
}

/** Each mechanic acts in turn, on a board at rest. Returns whether the game has ended. */
function actBetweenTurns(turn: Turn): boolean {
  const { mechanics, actingBetweenTurns } = turn.roster;
  for (const slot of actingBetweenTurns) {
    mechanics[slot].betweenTurns?.(gameFor(turn, slot));
    reportProgress(turn);
    if (turn.strikes?.length) {
      new Wave(turn, [], []).finish();
      turn.isDisturbed = true;
    }
    if (turn.isDisturbed) cascade(turn);
    if (judge(turn)) return true;
  }
  return false;
}

export function ensureMove(turn: Turn): void {
  if (!hasMove(turn.level, turn.codes) && !shuffle(turn)) end(turn, 'no-arrangement');
}

/** All that follows from an action's first wave, in order. Time passes only if it has spent a move. */
export function finishTurn(turn: Turn, spentMove: boolean): void {
  cascade(turn);
  if (spentMove && !goalsMet(turn) && turnGravity(turn)) cascade(turn);
  if (judge(turn) || (spentMove && turn.level.hasObstacles && actBetweenTurns(turn))) return;
  ensureMove(turn);
}
