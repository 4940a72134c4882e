import { COLOR, EMPTY, PLAIN_GEM, SPECIAL } from '../board/code';
import type { Obstacle } from '../event';
import { type Blast, blastOf } from '../mechanics/blasts';
import { count, countColor, reportProgress } from '../mechanics/goals';
import type { Match } from '../mechanics/matches';
import { obstacleOn } from '../mechanics/obstacles';
import { type EarnedSpecial, placeReward, planReward } from '../mechanics/rewards';
import { multiplierOf } from '../mechanics/scoring';
import { breakTile } from '../mechanics/tile';
import { COLORS, type Place } from '../piece';
import type { HitContext } from './hit-context';
import { Marks } from './marks';
import type { Turn } from './turn';

const struck = new Marks();

/** One round of clearing. Whatever reaches a cell, and however often, it takes one hit. */
export class Wave implements HitContext {
  points = 0;
  private readonly cleared: Place[] = [];
  /** Specials that have been hit and are yet to go off, as a cell and then its code. */
  private readonly pendingSpecials: number[] = [];
  private readonly rewards: readonly (EarnedSpecial | undefined)[] | undefined;

  /** `swap` is the player's two cells, in a move's first wave. */
  constructor(
    readonly turn: Turn,
    private readonly matches: readonly Match[],
    swap: readonly number[],
  ) {
    struck.clear();
    // Planned before any hit, while chains still show which cells will stay taken.
    this.rewards = turn.level.hasRewards ? matches.map((match) => planReward(turn, match, swap)) : undefined;
  }

  /** A match or a blast reaches a cell. A special that is `spent` does not go off again. */
  strike(cell: number, spent = false): void {
    if (!struck.add(cell)) return;
    const { turn } = this;
    const code = turn.codes[cell];
    const obstacle = obstacleOn(code);
    if (obstacle) {
      obstacle.hit(this, cell);
      return;
    }
    if (turn.tiles[cell]) breakTile(this, cell);
    if ((code & ~(COLOR | SPECIAL)) !== PLAIN_GEM) return;
    turn.put(cell, EMPTY);
    this.cleared.push(turn.layout.places[cell]);
    this.points += turn.level.scoring.piece;
    countColor(turn, code & COLOR);
    if (code & SPECIAL && !spent) this.pendingSpecials.push(cell, code);
  }

  fire({ effect, at, color, cells }: Blast): void {
    const { events, layout, level } = this.turn;
    const reached = cells.map((cell) => layout.places[cell]);
    events.push({
      type: 'fired',
      effect,
      at: layout.places[at],
      cells: reached,
      color: color ? COLORS[color - 1] : null,
    });
    this.points += level.scoring.special;
    for (const cell of cells) this.strike(cell);
  }

  damage(obstacle: Obstacle, cell: number, left: number): void {
    const { turn } = this;
    turn.events.push({ type: 'damaged', obstacle, at: turn.layout.places[cell], left });
    this.points += turn.level.scoring.obstacle;
    if (left === 0) count(turn, obstacle);
  }

  /** Clears the matches, sets off every special that is hit, and leaves the rewards. */
  finish(): void {
    const { turn, pendingSpecials, matches, rewards } = this;
    const { events, level } = turn;
    for (const match of matches) this.clear(match);
    if (level.hasObstacles) for (const match of matches) this.strikeNeighbours(match);
    for (let next = 0; next < pendingSpecials.length; next += 2)
      this.fire(blastOf(turn, pendingSpecials[next], pendingSpecials[next + 1]));

    const multiplier = multiplierOf(level.scoring, ++turn.waves);
    const points = turn.earn(this.points * multiplier);
    events.push({ type: 'cleared', cells: this.cleared, points, wave: turn.waves, multiplier });
    if (rewards) for (const reward of rewards) if (reward) placeReward(turn, reward);
    reportProgress(turn);
  }

  private clear({ cells, color, shape }: Match): void {
    const { events, layout, level } = this.turn;
    events.push({ type: 'matched', cells: cells.map((cell) => layout.places[cell]), color: COLORS[color - 1], shape });
    if (shape !== 'three') this.points += level.scoring[shape];
    for (const cell of cells) this.strike(cell);
  }

  private strikeNeighbours({ cells }: Match): void {
    const { codes, layout } = this.turn;
    for (const cell of cells) {
      for (const beside of [cell - layout.stride, cell - 1, cell + 1, cell + layout.stride]) {
        if (obstacleOn(codes[beside])?.hitByAdjacentMatch) this.strike(beside);
      }
    }
  }
}
