import {
  CARRIES,
  COLOR,
  COVER,
  coverOf,
  FIXTURE,
  GEM,
  KIND,
  OCCUPANT,
  occupantOf,
  outermostOf,
  PROPELLER,
  SPECIAL,
} from '../board/code';
import { specialOf } from '../board/special';
import type { OpenEvent } from '../event';
import { COLORS, type Color, type OpenPiece, type OpenSpecial, type Place } from '../piece';
import { areaBlast, type Blast, blastOf } from '../play/blasts';
import { count, countColor, countSpecial, reportProgress } from '../play/goals';
import type { Match } from '../play/matches';
import { chooseTarget } from '../play/propeller-target';
import { type EarnedSpecial, placeReward, planReward } from '../play/rewards';
import { multiplierOf } from '../play/scoring';
import { gameFor } from '../plug-in/game';
import type { Hit } from '../plug-in/mechanic';
import { Marks } from './marks';
import type { Turn, WaveTally } from './turn';

type Matched = Extract<OpenEvent, { type: 'matched' }>;

const struck = new Marks();
const NOWHERE: readonly Place[] = [];
/** Far more than the cells of a board, each of which takes one hit. Only plug-ins that strike in turn can reach it. */
const MOST_STRIKES = 10_000;

/** One round of clearing. Whatever reaches a cell, and however often, it takes one hit. */
export class Wave implements WaveTally {
  points = 0;
  readonly cleared: Place[] = [];
  changedLater: Map<number, string> | undefined = undefined;
  private readonly pieces: OpenPiece[] = [];
  /** Specials that have been hit and are yet to go off, as a cell and then its code. */
  private readonly pendingSpecials: number[] = [];
  private readonly rewards: readonly (EarnedSpecial | undefined)[] | undefined;
  // The match or blast that is striking.
  private by: Hit['by'] = 'blast';
  private color: Color | null = null;
  private reached = NOWHERE;

  /** `swap` is the player's two cells, in a move's first wave. */
  constructor(
    readonly turn: Turn,
    private readonly matches: readonly Match[],
    swap: readonly number[],
  ) {
    struck.clear();
    turn.wave = this;
    // Planned before any hit, while covers still show which cells will stay taken.
    this.rewards = turn.level.hasRewards ? matches.map((match) => planReward(turn, match, swap)) : undefined;
  }

  /** Hits cells with no event of its own. A special that is `spent` does not go off again. */
  strikeCells(by: Hit['by'], cells: readonly number[], spent = false): void {
    this.aim(
      by,
      null,
      cells.map((cell) => this.turn.layout.places[cell]),
    );
    for (const cell of cells) this.strike(cell, spent);
  }

  fire({ effect, at, color: number, cells }: Blast): void {
    const { events, layout, level } = this.turn;
    const reached = cells.map((cell) => layout.places[cell]);
    const color = number ? COLORS[number - 1] : null;
    events.push({ type: 'fired', effect, at: layout.places[at], cells: reached, color });
    if (effect !== 'landing') this.points += level.scoring.special;
    this.aim('blast', color, reached);
    for (const cell of cells) this.strike(cell, false);
  }

  /** A propeller flies to a cell that helps, and hits it or sets off there the special that it carries. */
  fly(from: number, color: number, carrying: Exclude<OpenSpecial, 'propeller'> | null): void {
    const { turn } = this;
    const to = chooseTarget(turn, struck);
    if (!to) return;
    turn.events.push({ type: 'flew', from: turn.layout.places[from], to: turn.layout.places[to], carrying });
    this.fire(carrying ? areaBlast(turn, carrying, to, color) : { effect: 'landing', at: to, color, cells: [to] });
  }

  /** Clears the matches, sets off every special that is hit, and leaves the rewards. */
  finish(): void {
    const { turn, matches, rewards } = this;
    const { events, level } = turn;
    if (level.hasObstacles) this.clearAmongObstacles();
    else for (const match of matches) this.clear(match);
    this.fireAll();

    turn.wave = undefined;
    const multiplier = multiplierOf(level.scoring, ++turn.waves);
    const points = turn.earn(this.points * multiplier);
    events.push({ type: 'cleared', cells: this.cleared, pieces: this.pieces, points, wave: turn.waves, multiplier });
    if (this.changedLater) for (const [cell, mechanic] of this.changedLater) turn.tellChange(cell, mechanic);
    if (rewards) for (const reward of rewards) if (reward) placeReward(turn, reward);
    reportProgress(turn);
  }

  private aim(by: Hit['by'], color: Color | null, reached: readonly Place[]): void {
    this.by = by;
    this.color = color;
    this.reached = reached;
  }

  private clear({ cells, color, shape }: Match): Matched {
    const { events, layout, level } = this.turn;
    const places = cells.map((cell) => layout.places[cell]);
    const event: Matched = { type: 'matched', cells: places, color: COLORS[color - 1], shape };
    events.push(event);
    if (shape !== 'three') this.points += level.scoring[shape];
    this.aim('match', event.color, places);
    for (const cell of cells) this.strike(cell, false);
    return event;
  }

  private clearAmongObstacles(): void {
    const { turn, matches } = this;
    const { roster } = turn;
    const { stride } = turn.layout;
    const made = matches.map((match) => this.clear(match));
    for (let index = 0; index < matches.length; index++) {
      this.aim('neighbour', made[index].color, made[index].cells);
      for (const cell of matches[index].cells) {
        this.strikeNeighbour(cell - stride);
        this.strikeNeighbour(cell - 1);
        this.strikeNeighbour(cell + 1);
        this.strikeNeighbour(cell + stride);
      }
      for (const slot of roster.watchingMatches) roster.mechanics[slot].matched?.(gameFor(turn, slot), made[index]);
    }
  }

  private fireAll(): void {
    const { turn, pendingSpecials } = this;
    for (let next = 0, strikes = 0; next < pendingSpecials.length || turn.strikes?.length; ) {
      if (next === pendingSpecials.length) {
        if (++strikes > MOST_STRIKES) throw new Error('mechanics go on striking for ever');
        this.strikeCells('blast', turn.strikes?.shift() ?? []);
        continue;
      }
      const cell = pendingSpecials[next++];
      const code = pendingSpecials[next++];
      this.fire(blastOf(turn, cell, code));
      if ((code & SPECIAL) === PROPELLER) this.fly(cell, code & COLOR, null);
    }
  }

  private strikeNeighbour(cell: number): void {
    const code = this.turn.codes[cell];
    if (!(code & (COVER | OCCUPANT))) return;
    const slot = outermostOf(code);
    if (this.turn.roster.mechanics[slot].hitByNeighbours && !struck.has(cell) && this.offer(slot, cell))
      struck.add(cell);
  }

  private strike(cell: number, spent: boolean): void {
    if (!struck.add(cell)) return;
    const { turn } = this;
    const { codes, roster } = turn;
    if (codes[cell] & (COVER | OCCUPANT) && this.isShielded(cell)) return;
    const id = turn.ids[cell];
    if (turn.level.hasFloors) for (const slot of roster.floors) if (turn.stores[slot][cell]) this.offer(slot, cell);
    if (codes[cell] & CARRIES) for (const slot of roster.badges) if (turn.stores[slot][cell]) this.offer(slot, cell);
    // A mechanic may have put another piece there.
    if ((codes[cell] & KIND) === GEM && turn.ids[cell] === id) this.clearGem(cell, spent);
  }

  /** Offers the hit to the cover and then to the occupant. Returns whether it goes no further. */
  private isShielded(cell: number): boolean {
    const { codes } = this.turn;
    if (codes[cell] & COVER && this.offer(coverOf(codes[cell]), cell)) return true;
    if (codes[cell] & OCCUPANT && this.offer(occupantOf(codes[cell]), cell)) return true;
    const isFixture = (codes[cell] & KIND) === FIXTURE;
    if (isFixture) struck.remove(cell);
    return isFixture;
  }

  /** Returns whether the mechanic took the hit. */
  private offer(slot: number, cell: number): boolean {
    const { turn, by, color, reached: cells } = this;
    const mechanic = turn.roster.mechanics[slot];
    if (!mechanic.hit) return false;
    if (mechanic.hit(gameFor(turn, slot), turn.layout.places[cell], { by, color, cells }) === false) return false;
    turn.slotsHit |= 1 << slot;
    // The gem has outlived its match, and may be in it still.
    if (mechanic.layer === 'cover') turn.changed.push(cell);
    return true;
  }

  private clearGem(cell: number, spent: boolean): void {
    const { turn } = this;
    const code = turn.codes[cell];
    if (code & COVER) gameFor(turn, coverOf(code)).set(turn.layout.places[cell], null);
    if (code & CARRIES) {
      for (const slot of turn.roster.badges) if (turn.stores[slot][cell]) count(turn, turn.roster.mechanics[slot].name);
    }
    this.pieces.push(turn.pieceAt(cell));
    this.cleared.push(turn.layout.places[cell]);
    turn.empty(cell);
    this.points += turn.level.scoring.piece;
    countColor(turn, code & COLOR);
    if (!(code & SPECIAL)) return;
    countSpecial(turn, 'fired', specialOf(code));
    if (!spent) this.pendingSpecials.push(cell, code);
  }
}
