import { CARRIES, EMPTY, LOOSE, PLAIN_GEM } from '../board/code';
import type { Turn } from '../turn/turn';
import { FallLog } from './fall-log';
import type { Lane } from './flow';
import { refill } from './refill';

function move(turn: Turn, from: number, to: number): void {
  const { codes, ids } = turn;
  if (codes[from] & CARRIES) turn.exchange(from, to);
  else {
    turn.put(to, codes[from], ids[from]);
    turn.put(from, EMPTY);
  }
}

/** Closes the gaps in a lane and fills it from its spawn cell. Returns whether any of it stays empty. */
function drain(turn: Turn, lane: Lane, log: FallLog): boolean {
  const { codes } = turn;
  const { cells } = lane;
  let along = cells.length - 1;
  while (along >= 0 && codes[cells[along]] !== EMPTY) along--;
  let hasGaps = false;
  let gap = along;
  for (along--; along >= 0; along--) {
    const code = codes[cells[along]];
    if (code === EMPTY) {
      if (gap < 0) gap = along;
    } else if (gap >= 0 && code & LOOSE) {
      move(turn, cells[along], cells[gap]);
      log.drop(lane, gap - along, gap);
      gap--;
    } else if (gap >= 0) {
      hasGaps = true;
      gap = -1;
    }
  }
  for (; lane.spawns && gap >= 0; gap--) {
    turn.put(cells[gap], PLAIN_GEM, turn.nextId++);
    log.drop(lane, 0, gap);
  }
  return hasGaps || gap >= 0;
}

/** Slides one piece diagonally into a cell that nothing feeds straight. Returns whether there was one. */
function slide(turn: Turn, log: FallLog): boolean {
  const { codes, random } = turn;
  const { order, slidesFrom, lanes, laneOf } = turn.flow;
  for (let index = 0; index < order.length; index++) {
    const cell = order[index];
    if (codes[cell] !== EMPTY) continue;
    const sides = slidesFrom[cell];
    let from = 0;
    for (let side = 0; side < sides.length; side++)
      if (codes[sides[side]] & LOOSE) from = from ? random.pick(sides) : sides[side];
    if (!from) continue;
    log.beforeSlide();
    move(turn, from, cell);
    log.slide(from, cell);
    drain(turn, lanes[laneOf[cell]], log);
    drain(turn, lanes[laneOf[from]], log);
    return true;
  }
  return false;
}

/** Moves and spawns pieces until none can fall: straight wherever that is possible, else diagonally. */
export function settle(turn: Turn): void {
  const log = new FallLog(turn);
  const { lanes } = turn.flow;
  let hasGaps = false;
  for (let lane = 0; lane < lanes.length; lane++) if (drain(turn, lanes[lane], log)) hasGaps = true;
  while (hasGaps) hasGaps = slide(turn, log);

  const { ends } = log;
  if (!ends.length) return;
  refill(turn, ends);
  turn.events.push(log.toEvent());
  turn.changed = turn.changed.length ? turn.changed.concat(ends) : ends;
}
