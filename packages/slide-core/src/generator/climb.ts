import type { Random } from '@puzzle/engine';
import { Cluster } from '../cluster/cluster';
import type { LaneBoard } from '../cluster/lane-board';
import { fillings } from '../cluster/lanes';
import { mutate, type Pieces, randomWonBoard, removeVehicle } from './mutate';

/** A position that is as far from a win as any that it can reach. */
export interface Peak {
  readonly board: LaneBoard;
  readonly moves: number;
}

/** The score that a cluster loses each time that it doubles, since a tight board is quicker to search. */
const COST_OF_DOUBLING = 0.8;
/** What a hard board's cluster, of about a thousand positions, loses in all. */
const USUAL_COST = 10 * COST_OF_DOUBLING;
/** Making a board costs about as much as visiting this many positions. */
const WORK_A_BOARD = 25;

/** The score that a kept mutation may lose, on average, so that a climb can get over a dip. */
const slack = (moves: number): number => Math.max(0.7, moves / 32);

/** A search ends once it has more positions than these, plus `positionsAMove` for each move of its depth. */
const FIRST_POSITIONS = 60;
const positionsAMove = (moves: number, size: number): number =>
  Math.max(30, (moves * moves) / 15) * Math.max(1, size - 5);

/** The boards without a new best that end a climb. Low climbs are cheap to begin again, and high ones are not. */
const patience = (moves: number): number => 30 + (moves * moves * moves) / 32;

/** A seed must give the same board in every engine, and `Math.log2` may differ between them. */
function roughLog2(value: number): number {
  const whole = 31 - Math.clz32(value);
  return whole + value / ((1 << whole) >>> 0) - 1;
}

/** A hash of the walls and of which vehicles each lane has, wherever they are parked. */
function hashOfPieces({ joints, walls }: LaneBoard): number {
  const { byJoints, firstAlike } = fillings();
  let hash = 0;
  for (const cell of walls) hash += Math.imul(cell + 1, cell + 0x632be5ab);
  for (const bits of joints) hash = Math.imul(hash ^ (hash >>> 15) ^ firstAlike[byJoints[bits]], 0x9e3779b1);
  return hash >> 2;
}

/**
 * A search for hard boards, since random ones are nearly all easy. It mutates a board, scores it by the position
 * furthest from a win among all that it can reach, and keeps what is little worse. When stuck it begins afresh.
 */
export class Climb {
  private kept = new Cluster();
  private trial = new Cluster();
  private score = Number.NEGATIVE_INFINITY;
  private highestScore = Number.POSITIVE_INFINITY;
  private mostMoves = 0;
  private boards = 0;
  private boardsAtBest = 0;
  private readonly tried = new Set<number>();

  constructor(
    private readonly pieces: Pieces,
    private readonly random: Random,
  ) {}

  /** The effort so far, in a unit that is the same on every machine. */
  get work(): number {
    return this.kept.work + this.trial.work + this.boards * WORK_A_BOARD;
  }

  /** Tries one more board. It gives the board's peak if that is kept, and at least `wanted` moves from a win. */
  step(wanted: number): Peak | undefined {
    if (++this.boards - this.boardsAtBest > patience(this.mostMoves)) this.restart();
    const { trial } = this;
    const board = this.nextBoard();
    // The hardest boards are only just solvable, so one that is locked gets a second chance with a vehicle fewer.
    let bound = this.explore(board);
    if (bound === -1) {
      removeVehicle(board, this.random);
      bound = this.explore(board);
    }
    if (bound === undefined || bound === -1) return undefined;

    const cost = COST_OF_DOUBLING * roughLog2(trial.size);
    const needed = this.score - slack(this.mostMoves) * Math.LN2 * (32 - roughLog2(this.random.next() || 1));
    if (bound - cost < needed) return undefined;
    trial.measure();
    const moves = trial.mostMoves;
    if (moves - cost < needed) return undefined;

    [this.kept, this.trial, this.score] = [trial, this.kept, Math.min(moves - cost, this.highestScore)];
    if (moves > this.mostMoves) [this.mostMoves, this.boardsAtBest] = [moves, this.boards];
    return moves >= wanted ? { board: trial.boardAt(trial.size - 1), moves } : undefined;
  }

  /** Goes on from a peak, and from now on keeps any board of about `lowestMoves` or more, so it roams widely. */
  wanderFrom(peak: Peak, lowestMoves: number): void {
    this.kept.explore(peak.board, Number.POSITIVE_INFINITY);
    this.kept.measure();
    this.highestScore = lowestMoves - USUAL_COST;
    this.score = this.highestScore;
    this.mostMoves = peak.moves;
  }

  restart(): void {
    this.score = Number.NEGATIVE_INFINITY;
    this.mostMoves = 0;
    this.boardsAtBest = this.boards;
    this.tried.clear();
  }

  private nextBoard(): LaneBoard {
    const { kept, pieces, random } = this;
    if (this.score === Number.NEGATIVE_INFINITY) return randomWonBoard(pieces, random);
    // The furthest position is the best to build on, but others leave other cells free.
    return mutate(kept.boardAt(random.below(2) ? kept.size - 1 : random.below(kept.size)), pieces, random);
  }

  /** The board's `boundOnMoves`, or nothing if it is too loose or its pieces have been tried already. */
  private explore(board: LaneBoard): number | undefined {
    const hash = hashOfPieces(board);
    if (this.tried.has(hash)) return undefined;
    const isWhole = this.trial.explore(board, FIRST_POSITIONS, positionsAMove(this.mostMoves, this.pieces.size));
    const bound = isWhole ? this.trial.boundOnMoves() : undefined;
    if (bound !== -1) this.tried.add(hash);
    return bound;
  }
}
