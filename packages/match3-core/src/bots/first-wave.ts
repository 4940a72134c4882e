import { EMPTY, LOOSE } from '../board/code';
import { indexAt } from '../board/layout';
import { findMatches } from '../mechanics/matches';
import { combine } from '../mechanics/pairs';
import { isCombination } from '../mechanics/swaps';
import type { Move } from '../move';
import type { State } from '../state';
import { Turn } from '../turn/turn';
import { Wave } from '../turn/wave';

/** The board once a legal move has cleared its first wave, before anything falls. */
export function firstWave(state: State, move: Move): Turn {
  const turn = new Turn(state);
  const { codes, layout } = turn;
  const from = indexAt(layout.stride, move.from.row, move.from.col);
  const to = indexAt(layout.stride, move.to.row, move.to.col);
  const moved = codes[from];
  codes[from] = codes[to];
  codes[to] = moved;
  turn.changed.push(to, from);
  const wave = new Wave(turn, findMatches(turn), [to, from]);
  if (isCombination(codes[from], moved)) combine(wave, from, to);
  wave.finish();
  return turn;
}

/** Lets the pieces in sight fall straight, as a player pictures it. Nothing new comes in. */
export function dropPieces({ codes, flow }: Turn): void {
  for (const { cells } of flow.lanes) {
    let gap = -1;
    for (let along = cells.length - 1; along >= 0; along--) {
      const code = codes[cells[along]];
      if (code === EMPTY) gap = Math.max(gap, along);
      else if (!(code & LOOSE)) gap = -1;
      else if (gap >= 0) {
        codes[cells[gap--]] = code;
        codes[cells[along]] = EMPTY;
      }
    }
  }
}
