import type { Move, Tap } from '../action';
import { EMPTY, LOOSE } from '../board/code';
import type { OpenState } from '../state';
import { startMove } from '../turn/play-action';
import { Turn } from '../turn/turn';

/** The board once a legal move has cleared its first wave, before anything falls. */
export function firstWave(state: OpenState, move: Move | Tap): Turn {
  const turn = new Turn(state);
  startMove(turn, move);
  return turn;
}

/** Lets the pieces in sight fall straight, as a player pictures it. Nothing new comes in. */
export function dropPieces(turn: Turn): void {
  for (const { cells } of turn.flow.lanes) {
    let gap = -1;
    for (let along = cells.length - 1; along >= 0; along--) {
      const code = turn.codes[cells[along]];
      if (code === EMPTY) gap = Math.max(gap, along);
      else if (!(code & LOOSE)) gap = -1;
      else if (gap >= 0) turn.exchange(cells[along], cells[gap--]);
    }
  }
}
