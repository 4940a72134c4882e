import type { Random } from '@puzzle/engine';
import { type LaneBoard, OTHER_LETTERS } from '../cluster/lane-board';
import { cellsOf, FIRST_COLUMN, fillings, jointsOf, LANE_CELLS, LANES, lowestBit } from '../cluster/lanes';

/** What a board may hold. */
export interface Pieces {
  readonly size: number;
  readonly walls: boolean;
  readonly trucks: boolean;
}

/** How likely each is to be parked on a spot that fits both. */
const CAR_WEIGHT = 3;
const TRUCK_WEIGHT = 2;

/** How many vehicles a mutation takes away, and how many it then parks. Smaller changes climb more slowly. */
const CHANGES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
  [2, 3],
  [3, 3],
];
const MUTATIONS_A_WALL_CHANGE = 6;

// Shared by all calls, since a climb makes thousands of boards a second.
const taken = new Int32Array(LANES);
const choices = new Int32Array(LANES * LANE_CELLS * (CAR_WEIGHT + TRUCK_WEIGHT));

/** Fills `taken` with the cells of each lane that hold anything. */
function markTaken({ joints, walls, cols }: LaneBoard): void {
  taken.fill(0);
  for (let lane = 0; lane < LANES; lane++) {
    const cells = joints[lane] | (joints[lane] << 1);
    taken[lane] |= cells;
    const across = ~lane & FIRST_COLUMN;
    for (let rest = cells; rest; rest &= rest - 1) taken[across + lowestBit(rest)] |= 1 << (lane % LANE_CELLS);
  }
  for (const cell of walls) {
    const row = Math.floor(cell / cols);
    taken[row] |= 1 << (cell % cols);
    taken[FIRST_COLUMN + (cell % cols)] |= 1 << row;
  }
}

/** Lists the vehicles but the hero in `choices`, each as its lane and its joints, and gives their count. */
function listVehicles({ joints, heroRow }: LaneBoard): number {
  const { byJoints, runs } = fillings();
  let count = 0;
  for (let lane = 0; lane < LANES; lane++) {
    if (lane === heroRow) continue;
    for (const { start, length } of runs[byJoints[joints[lane]]])
      choices[count++] = (lane << 8) | jointsOf(start, length);
  }
  return count;
}

export function removeVehicle(board: LaneBoard, random: Random): void {
  const count = listVehicles(board);
  if (!count) return;
  const choice = choices[random.below(count)];
  board.joints[choice >> 8] &= ~choice;
}

/** Leaves the hero its row, and never fills a lane, which would only be a wall. */
function addVehicle(board: LaneBoard, { size, trucks }: Pieces, random: Random): void {
  if (size > 6 && listVehicles(board) >= OTHER_LETTERS.length) return;
  markTaken(board);
  const whole = cellsOf(0, size);
  let count = 0;
  for (let lane = 0; lane < LANES; lane++) {
    if (lane % LANE_CELLS >= size || lane === board.heroRow) continue;
    const own = board.joints[lane] | (board.joints[lane] << 1);
    const free = ~taken[lane] & whole;
    for (let starts = free & (free >> 1); starts; starts &= starts - 1) {
      const start = starts & -starts;
      if ((own | (start * 0b11)) === whole) continue;
      for (let copy = 0; copy < CAR_WEIGHT; copy++) choices[count++] = (lane << 8) | start;
      if (trucks && free & (start << 2) && (own | (start * 0b111)) !== whole) {
        for (let copy = 0; copy < TRUCK_WEIGHT; copy++) choices[count++] = (lane << 8) | (start * 0b11);
      }
    }
  }
  if (!count) return;
  const choice = choices[random.below(count)];
  board.joints[choice >> 8] |= choice & 255;
}

/** Adds a wall, moves one, or takes one away, and leaves at least one. */
function withOtherWalls(board: LaneBoard, { size }: Pieces, random: Random): LaneBoard {
  markTaken(board);
  let count = 0;
  for (let row = 0; row < size; row++) {
    if (row === board.heroRow) continue;
    for (let free = ~taken[row] & cellsOf(0, size); free; free &= free - 1)
      choices[count++] = row * size + lowestBit(free);
  }
  if (!count) return board;
  const kept = random.shuffle([...board.walls]).slice(0, random.below(Math.ceil(size / 3)));
  return { ...board, walls: [...kept, choices[random.below(count)]] };
}

/** A crowded random board with the hero already at the exit, so that all that it can reach is solvable. */
export function randomWonBoard(pieces: Pieces, random: Random): LaneBoard {
  const { size } = pieces;
  const heroRow = (size - 1) >> 1;
  let board: LaneBoard = { rows: size, cols: size, heroRow, joints: Array(LANES).fill(0), walls: [] };
  board.joints[heroRow] = jointsOf(size - 2, 2);
  if (pieces.walls) board = withOtherWalls(board, pieces, random);
  const cells = size * size;
  for (let count = (cells >> 2) + random.below(cells >> 3); count > 0; count--) addVehicle(board, pieces, random);
  return board;
}

/** A small random change that leaves the hero where it is. It may alter the board that it is given. */
export function mutate(from: LaneBoard, pieces: Pieces, random: Random): LaneBoard {
  const [removals, additions] = random.pick(CHANGES);
  for (let count = 0; count < removals; count++) removeVehicle(from, random);
  const board =
    pieces.walls && random.below(MUTATIONS_A_WALL_CHANGE) === 0 ? withOtherWalls(from, pieces, random) : from;
  for (let count = 0; count < additions; count++) addVehicle(board, pieces, random);
  return board;
}
