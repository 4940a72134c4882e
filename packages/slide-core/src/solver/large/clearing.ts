import { MAX_SIDE } from '../../lot';
import { FREE, type Traffic } from './traffic';

/** A heading has at most one demand for each distance. */
const DEMANDS_A_HEADING = MAX_SIDE;
const NO_DEMAND = -1;

/** Dearer than any plan. */
export const NO_PLAN = 1 << 20;

/**
 * Counts the moves that a win needs if a cell, once left, stays free. No real solution is shorter.
 *
 * The hero must drive to the exit. A demand that a vehicle go some distance demands in turn that each vehicle in
 * its way first leave: one in its own lane by going ahead, and one across it by either end. A plan is a choice of
 * ends that never makes a demand wait for itself. It costs a move for each heading in it, and another whenever a
 * demand waits for a shorter one on the same heading. The search is depth-first, and undoes its changes on return.
 */
export class Clearing {
  /** The cost of the cheapest plan found, or `NO_PLAN`. */
  cost = 0;
  /** Whether the search ran out of steps, so that there may be plans that it has not seen. */
  gaveUp = false;
  /** By heading, 1 if a plan that was found uses it. */
  readonly used: Uint8Array;

  /** Whether a plan was dropped for its cost. */
  private wasCut = false;
  private budget = 0;
  private steps = 0;
  private wantsAll = false;
  // By heading: the distance cleared, the shortest open demand, how many are open, and the moves counted.
  private readonly cleared: Int32Array;
  private readonly shortestOpen: Int32Array;
  private readonly open: Int32Array;
  private readonly moves: Int32Array;
  // The vehicles known to move. Each pays for its first move as soon as it is seen, which ends dear plans early.
  private readonly isMover: Uint8Array;
  private readonly movers: Int32Array;
  private moverCount = 0;
  // By demand: what it asks, which demand waits for it and from what distance, and `shortestOpen` before it.
  private readonly headings: Int32Array;
  private readonly distances: Int32Array;
  private readonly waiting: Int32Array;
  private readonly resumeAt: Int32Array;
  private readonly outer: Int32Array;
  private demandCount = 0;

  constructor(private readonly traffic: Traffic) {
    const headings = 2 * traffic.count;
    const byDemand = (): Int32Array => new Int32Array(headings * DEMANDS_A_HEADING);
    this.used = new Uint8Array(headings);
    this.cleared = new Int32Array(headings);
    this.shortestOpen = new Int32Array(headings).fill(MAX_SIDE);
    this.open = new Int32Array(headings);
    this.moves = new Int32Array(headings);
    this.isMover = new Uint8Array(traffic.count);
    this.movers = new Int32Array(traffic.count);
    this.headings = byDemand();
    this.distances = byDemand();
    this.waiting = byDemand();
    this.resumeAt = byDemand();
    this.outer = byDemand();
  }

  /** Whether there is no plan at any cost. Every slide can be taken back, so the whole board is then unsolvable. */
  get isHopeless(): boolean {
    return this.cost === NO_PLAN && !this.gaveUp && !this.wasCut;
  }

  /** Looks for every plan that costs just `budget`, but stops at the first that costs less. */
  findAll(budget: number, steps: number): void {
    this.search(budget, steps, true);
  }

  /** Looks for one cheapest plan that costs at most `budget`. */
  findBest(budget: number, steps: number): void {
    this.search(budget, steps, false);
  }

  private search(budget: number, steps: number, wantsAll: boolean): void {
    const { hero, goal, position } = this.traffic;
    this.cost = NO_PLAN;
    this.gaveUp = false;
    this.wasCut = budget < 0;
    this.used.fill(0);
    this.budget = budget;
    this.steps = steps;
    this.wantsAll = wantsAll;
    this.isMover[hero] = 1;
    this.movers[0] = hero;
    this.moverCount = 1;
    this.demand(2 * hero + 1, goal - position[hero], NO_DEMAND, 0, 1);
  }

  private demand(heading: number, distance: number, waiting: number, resumeAt: number, spent: number): void {
    const { position, lowest, highest, origins, strides, lengths, grid } = this.traffic;
    const { moves, isMover, movers, open, shortestOpen } = this;
    const vehicle = heading >> 1;
    const start = position[vehicle];
    const room = heading & 1 ? highest[vehicle] - start : start - lowest[vehicle];
    const outer = shortestOpen[heading];
    if (distance > room || distance >= outer || this.budget < 0) return;
    if (--this.steps < 0) {
      this.gaveUp = true;
      this.budget = -1;
      return;
    }

    const counted = moves[heading];
    const isNewMove = open[heading] === counted;
    let cost = isNewMove && counted + moves[heading ^ 1] > 0 ? spent + 1 : spent;
    const known = this.moverCount;
    const step = heading & 1 ? strides[vehicle] : -strides[vehicle];
    let cell = origins[vehicle] + (heading & 1 ? start + lengths[vehicle] - 1 : start) * strides[vehicle];
    for (let left = distance; left > 0; left--) {
      cell += step;
      const other = grid[cell];
      if (other === FREE || isMover[other]) continue;
      isMover[other] = 1;
      movers[this.moverCount++] = other;
      cost++;
    }

    if (cost > this.budget) this.wasCut = true;
    else {
      const demand = this.demandCount++;
      this.headings[demand] = heading;
      this.distances[demand] = distance;
      this.waiting[demand] = waiting;
      this.resumeAt[demand] = resumeAt;
      this.outer[demand] = outer;
      if (isNewMove) moves[heading]++;
      open[heading]++;
      shortestOpen[heading] = distance;
      this.clearWay(demand, 1, cost);
      shortestOpen[heading] = outer;
      open[heading]--;
      moves[heading] = counted;
      this.demandCount--;
    }
    while (this.moverCount > known) isMover[movers[--this.moverCount]] = 0;
  }

  /** Clears a demand's way from the cell `from` steps ahead, and then goes on with the demand that waits for it. */
  private clearWay(demand: number, from: number, cost: number): void {
    const { position, origins, strides, lengths, grid } = this.traffic;
    const { cleared, moves } = this;
    const heading = this.headings[demand];
    const distance = this.distances[demand];
    const vehicle = heading >> 1;
    const stride = strides[vehicle];
    const step = heading & 1 ? 1 : -1;
    const front = heading & 1 ? position[vehicle] + lengths[vehicle] - 1 : position[vehicle];

    for (let ahead = from; ahead <= distance; ahead++) {
      const other = grid[origins[vehicle] + (front + ahead * step) * stride];
      if (other === FREE) continue;
      if (strides[other] === stride) {
        const pushed = 2 * other + (heading & 1);
        if (cleared[pushed] > distance - ahead) break;
        this.demand(pushed, distance - ahead + 1, demand, distance + 1, cost);
        return;
      }
      const forth = this.traffic.lanes[vehicle] - position[other] + 1;
      const back = lengths[other] + 1 - forth;
      if (cleared[2 * other + 1] >= forth || cleared[2 * other] >= back) continue;
      // A heading that is already paid for, or else the nearer end, is the likelier to be cheap.
      const isForthFirst = (moves[2 * other + 1] - moves[2 * other] || back - forth) > 0;
      const first = 2 * other + (isForthFirst ? 1 : 0);
      this.demand(first, isForthFirst ? forth : back, demand, ahead + 1, cost);
      this.demand(first ^ 1, isForthFirst ? back : forth, demand, ahead + 1, cost);
      return;
    }

    const waiting = this.waiting[demand];
    if (waiting === NO_DEMAND) {
      this.keepPlan(cost);
      return;
    }
    const before = cleared[heading];
    cleared[heading] = distance;
    this.shortestOpen[heading] = this.outer[demand];
    this.open[heading]--;
    this.clearWay(waiting, this.resumeAt[demand], cost);
    this.open[heading]++;
    this.shortestOpen[heading] = distance;
    cleared[heading] = before;
  }

  private keepPlan(cost: number): void {
    this.cost = cost;
    if (!this.wantsAll) {
      this.used.fill(0);
      this.budget = cost - 1;
    } else if (cost < this.budget) this.budget = -1;
    for (let demand = 0; demand < this.demandCount; demand++) this.used[this.headings[demand]] = 1;
  }
}
