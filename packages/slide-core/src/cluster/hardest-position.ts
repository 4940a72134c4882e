import { fail, notAState, ok, type Result } from '@puzzle/engine';
import { facingRight, turnedBack } from '../facing-right';
import { heroOf, type Lot } from '../lot';
import { overLimit, readLimit, type SearchOptions } from '../solver/limit';
import { isState, type State, stateOf } from '../state';
import { shifted, startOf, type Vehicle } from '../vehicle';
import { withCluster } from './cluster';
import { type LaneBoard, laneBoardOf, laneIndexOf } from './lane-board';
import { fillings, LANE_CELLS } from './lanes';

export interface HardestPosition {
  /** A new game with the same vehicles and walls. */
  readonly state: State;
  /** Its optimum. */
  readonly moves: number;
}

const aheadOf = ({ vehicles }: Lot, vehicle: Vehicle): number =>
  vehicles.filter((other) => laneIndexOf(other) === laneIndexOf(vehicle) && startOf(other) > startOf(vehicle)).length;

/** Vehicles never pass each other, so the order in a lane says which is which. */
function parkedAs(state: State, board: LaneBoard): State {
  const { byJoints, runs } = fillings();
  const turned = facingRight(state);
  const vehicles = turned.vehicles.map((vehicle, index) => {
    const inLane = runs[byJoints[board.joints[laneIndexOf(vehicle)]]];
    const by = inLane[inLane.length - 1 - aheadOf(turned, vehicle)].start - startOf(vehicle);
    return shifted(state.vehicles[index], turnedBack(state, { piece: vehicle.id, by }).by);
  });
  return stateOf({ ...state, vehicles }, state.version);
}

/** Of all the positions that slides can reach, one that is furthest from a win. It takes boards of up to 8×8. */
export function hardestPosition(state: State, options: SearchOptions = {}): Result<HardestPosition> {
  if (!isState(state)) return notAState(state);
  const limit = readLimit(options);
  if (!limit.ok) return limit;
  if (state.size > LANE_CELLS) return fail('state-limit', 'only a board of up to 8×8 can be searched in full');
  const turned = facingRight(state);
  const unsolvable = fail('unsolvable', "the board cannot be solved: no moves clear the hero's way");
  if (aheadOf(turned, heroOf(turned))) return unsolvable;
  return withCluster((cluster) => {
    if (!cluster.explore(laneBoardOf(turned), limit.value)) return overLimit(limit.value);
    cluster.measure();
    if (!cluster.size) return unsolvable;
    return ok({ state: parkedAs(state, cluster.boardAt(cluster.size - 1)), moves: cluster.mostMoves });
  });
}
