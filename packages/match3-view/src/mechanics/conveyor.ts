import { t } from '@lingui/core/macro';
import { conveyor } from '@puzzle/match3-core/mechanics';
import { samePlace } from '@puzzle/three-kit';
import { STEPS } from '../board/board-state';
import { between } from '../board/routes';
import { FACE_Z } from '../picture/board-model';
import { beside, keyOf, type Pen } from '../picture/pen';
import { directionName } from '../play/speech';
import type { Direction, Place } from '../rules-types';
import type { MechanicView } from './mechanic-view';

type DirectionAt = (place: Place) => Direction | undefined;

const NIGHT = 0x0a0420;
const TREAD = 0x78748c;
const RUN_MS = 460;
const DIRECTIONS = Object.keys(STEPS) as Direction[];
/** How far past an end of its belt a piece goes before it is out of sight. */
const OVERRUN = 0.6;

const stepped = ({ row, col }: Place, direction: Direction, cells = 1): Place => ({
  row: row + STEPS[direction].row * cells,
  col: col + STEPS[direction].col * cells,
});

const angleOf = (direction: Direction): number => Math.atan2(-STEPS[direction].row, STEPS[direction].col);

/** The way that pieces are going as they come onto a cell, if another cell of the belt feeds it. */
const wayIn = (at: Place, directionAt: DirectionAt): Direction | undefined =>
  DIRECTIONS.find((direction) => directionAt(stepped(at, direction, -1)) === direction);

function drawChevron(pen: Pen, at: Place, turn: number): void {
  for (const side of [-1, 1]) {
    const middle = beside(at, -Math.sin(turn) * side * 0.13, Math.cos(turn) * side * 0.13);
    const placing = { z: FACE_Z + 0.07, size: [0.38, 0.07, 1], turn: turn - side * 0.9 } as const;
    pen.model('stroke', middle, { ...placing, color: TREAD });
  }
}

function drawCell(pen: Pen, at: Place, out: Direction, directionAt: DirectionAt): void {
  const fed = wayIn(at, directionAt);
  const into = fed ?? out;
  const [start, turn] = [angleOf(into), angleOf(out)];
  // 1 where it turns left, and -1 where it turns right.
  const bend = Math.round(Math.sin(turn - start));
  if (bend) pen.model('beltBend', at, { z: FACE_Z, turn: start + (bend < 0 ? Math.PI / 2 : 0) });
  else pen.model('belt', at, { z: FACE_Z, turn });

  // It creeps all the time, and runs a whole cell while it carries the pieces.
  const travel = pen.time * 0.25 + pen.ageOf('conveyor');
  const [entry, exit] = [stepped(at, into, -0.5), stepped(at, out, 0.5)];
  for (const offset of [0.25, 0.75]) {
    const share = (travel + offset) % 1;
    const place = between(between(entry, at, share), between(at, exit, share), share);
    drawChevron(pen, place, start + (bend * share * Math.PI) / 2);
  }

  const isLast = !directionAt(stepped(at, out));
  if (isLast) pen.model('beltEnd', at, { turn });
  if (!fed) pen.model('beltEnd', at, { turn: turn + Math.PI });
  if (isLast && fed) return;
  // The pieces hide most of the belt, so each joint has an arrow in front of them.
  const joint = stepped(exit, out, 0.03 * Math.sin(pen.time * 5));
  pen.light('disc', joint, 0.35, pen.colorOf('belt'), 1, { solid: true });
  pen.light('chevron', joint, 0.22, NIGHT, 1, { solid: true, turn });
}

/**
 * `belt` runs along X, and `beltBend` joins the left edge of its cell to the top. Both lie on the board's face.
 * `beltEnd` is the hatch at the +X edge that pieces leave by and come back by.
 */
export const conveyorView: MechanicView<Direction> = {
  rules: conveyor,
  props: ['belt', 'beltBend', 'beltEnd'],
  samples: ['right', 'down', 'left', 'up'],

  draw(pen, all) {
    const directions = new Map(all.map((cell) => [keyOf(cell), cell.state]));
    for (const cell of all) drawCell(pen, cell, cell.state, (place) => directions.get(keyOf(place)));
  },

  react(event, cues) {
    if (!('mechanic' in event) || event.mechanic !== conveyor.name) return;
    cues.sound('belt');
    cues.pulse('conveyor', RUN_MS);
  },

  route({ from, to }, cells) {
    const directionAt: DirectionAt = ({ row, col }) => cells[row]?.[col]?.mechanics?.conveyor as Direction | undefined;
    const stops = [{ ...from, size: 1 }];
    for (let at = from; !samePlace(at, to); stops.push({ ...at, size: 1 })) {
      const out = directionAt(at) as Direction;
      if (directionAt(stepped(at, out))) {
        at = stepped(at, out);
        continue;
      }
      stops.push({ ...stepped(at, out, OVERRUN), size: 0 });
      for (let back = wayIn(at, directionAt); back; back = wayIn(at, directionAt)) at = stepped(at, back, -1);
      stops.push({ ...stepped(at, directionAt(at) as Direction, -OVERRUN), size: 0 });
    }
    // The way back, out of sight, takes no time.
    const legs = stops
      .slice(1)
      .flatMap((stop, index) => (stop.size || stops[index].size ? [[stops[index], stop]] : []));
    return (share) => {
      const along = share * legs.length;
      const leg = Math.min(legs.length - 1, Math.floor(along));
      const [start, end] = legs[leg];
      const size = Math.sqrt(start.size + (end.size - start.size) * (along - leg));
      // It hops over whatever cannot move.
      const hop = stops.filter((stop) => stop.size).length > 2 ? Math.sin(Math.PI * share) : 0;
      return { ...between(start, end, along - leg), size, lift: hop };
    };
  },

  describe(name, state) {
    const direction = directionName(state);
    return t`${name} going ${direction}`;
  },

  report: (name, _, events) => (events.some(({ type }) => type === 'moved') ? t`${name} moved.` : undefined),
};
