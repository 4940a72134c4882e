import { COLOR, COVER, coverOf, EMPTY, HOLE, isPiece, LOOSE, occupantOf, SPECIAL } from '../board/code';
import { stateAt } from '../board/contents';
import { nameOf } from '../board/layout';
import { isUndealt, withSpecial } from '../board/special';
import { fillsCell, readToken, stored, withMechanic } from '../board/token';
import type { OpenEvent } from '../event';
import type { Place } from '../piece';
import { colorWithoutMatch } from '../play/arrange';
import { count, raiseGoal } from '../play/goals';
import { addMoves } from '../play/milestones';
import { unearth } from '../play/treasure';
import type { Turn } from '../turn/turn';
import { PositionView } from './game-view';
import type { AnyMechanic, Chance, Game } from './mechanic';
import { TILE } from './roster';

type AnyEvent = { type: string };

/** A turn as the mechanic in one slot may change it. A call that makes no sense throws, and `apply` reports it. */
class TurnGame extends PositionView<Turn> implements Game<unknown, AnyEvent> {
  private get mechanic(): AnyMechanic {
    return this.position.roster.mechanics[this.slot];
  }

  get random(): Chance {
    return this.position.random;
  }

  get wasHit(): boolean {
    return (this.position.slotsHit & (1 << this.slot)) !== 0;
  }

  set(at: Place, state: unknown, told?: AnyEvent): void {
    const cell = this.openCell(at);
    this.change(cell, state);
    if (told) this.emit(told);
    else this.position.tellChange(cell, this.mechanic.name);
    this.unearth(cell);
  }

  damage(at: Place, left: number): void {
    const { position: turn, slot } = this;
    const cell = this.openCell(at);
    const { name } = this.mechanic;
    this.require(stateAt(turn, slot, cell) && this.isCount(left), `cannot leave ${left} layers at`, cell);
    const wasCovered = turn.codes[cell] & COVER;
    this.change(cell, left);
    turn.events.push({ type: 'damaged', obstacle: name, at: this.layout.places[cell], left });
    // A cover goes with the piece under it, and `damaged` does not say so.
    if (wasCovered && turn.codes[cell] === EMPTY) turn.tellChange(cell, name);
    this.score(turn.level.scoring.obstacle);
    if (left) return;
    count(turn, name);
    this.unearth(cell);
  }

  put(at: Place, text: string): void {
    const { position: turn } = this;
    const { roster, level } = turn;
    const cell = this.openCell(at);
    const token = readToken(roster, text);
    if (typeof token === 'string') throw new Error(`${this.mechanic.name} cannot put "${text}": ${token}`);
    const { code, states } = token;
    this.require(code !== HOLE && (code & COLOR) <= level.colors, `cannot put "${text}" at`, cell);
    turn.empty(cell);
    turn.put(cell, code & SPECIAL ? withSpecial(code, 0, level.tapped) : code, isPiece(code) ? turn.nextId++ : 0);
    if (isUndealt(turn.codes[cell], level.tapped)) colorWithoutMatch(turn, cell);
    for (const [slot, state] of states.entries()) if (state) turn.store(slot, cell, stored(roster, slot, state));
    turn.disturb(cell);
    turn.tellChange(cell, this.mechanic.name);
  }

  move(moves: readonly { from: Place; to: Place }[]): void {
    const { position: turn, layout } = this;
    const [sources, ends] = [moves.map(({ from }) => this.openCell(from)), moves.map(({ to }) => this.openCell(to))];
    for (const [index, from] of sources.entries()) {
      const to = ends[index];
      this.require(!turn.wave && turn.codes[from] & LOOSE && sources.indexOf(from) === index, 'cannot now move', from);
      this.require(
        ends.indexOf(to) === index && (turn.codes[to] === EMPTY || sources.includes(to)),
        'cannot move onto',
        to,
      );
    }
    if (!moves.length) return;
    turn.rearrange(sources, ends);
    for (const cell of ends) turn.disturb(cell);
    const moved = ends.map((to, index) => ({
      id: turn.ids[to],
      from: layout.places[sources[index]],
      to: layout.places[to],
    }));
    turn.events.push({ type: 'moved', mechanic: this.mechanic.name, moves: moved });
  }

  strike(places: readonly Place[]): void {
    const { position: turn } = this;
    turn.strikes ??= [];
    turn.strikes.push(places.map((at) => this.cellAt(at)).filter((cell) => turn.codes[cell] !== HOLE));
  }

  collect(amount = 1): void {
    count(this.position, this.mechanic.name, this.counted(amount));
  }

  raiseGoal(amount = 1): void {
    raiseGoal(this.position, this.mechanic.name, this.counted(amount));
  }

  score(points: number): void {
    const { position: turn } = this;
    if (!this.counted(points)) return;
    if (turn.wave) turn.wave.points += points;
    else turn.events.push({ type: 'scored', mechanic: this.mechanic.name, points: turn.earn(points) });
  }

  addMoves(amount: number): void {
    addMoves(this.position, this.counted(amount));
  }

  emit(event: AnyEvent): void {
    this.position.events.push(event as OpenEvent);
  }

  lose(): void {
    this.position.lostTo ??= this.mechanic.name;
  }

  /** Sets the state, and keeps the cell's code in step with it. */
  private change(cell: number, state: unknown): void {
    const { position: turn, slot, mechanic } = this;
    const { codes, roster } = turn;
    const isFilling = fillsCell(mechanic);
    const isThere = isFilling ? occupantOf(codes[cell]) === slot : stateAt(turn, slot, cell) !== 0;
    if (state) {
      if (isFilling && !isThere) {
        turn.empty(cell);
        if (mechanic.layer === 'piece') turn.ids[cell] = turn.nextId++;
        if (mechanic.layer === 'piece') turn.disturb(cell);
      }
      const code = withMechanic(roster, codes[cell], slot, state);
      if (typeof code === 'string') throw new Error(`${mechanic.name} at ${nameOf(this.layout.places[cell])}: ${code}`);
      codes[cell] = code;
    } else if (isThere && (isFilling || coverOf(codes[cell]) === slot)) {
      if (isFilling) turn.empty(cell);
      else codes[cell] = (codes[cell] & ~COVER) | LOOSE;
      turn.isDisturbed = true;
    }
    turn.store(slot, cell, stored(roster, slot, state));
    if (mechanic.layer === 'badge' || mechanic.layer === 'piece') turn.noteCarrying(cell);
  }

  private unearth(cell: number): void {
    if (this.slot === TILE && this.layout.treasures.length) unearth(this.position, cell);
  }

  private openCell(at: Place): number {
    const cell = this.cellAt(at);
    if (this.position.codes[cell] !== HOLE) return cell;
    throw new Error(`${this.mechanic.name} cannot change ${nameOf(at)}, which is a hole or off the board`);
  }

  private isCount(amount: number): boolean {
    return Number.isSafeInteger(amount) && amount >= 0;
  }

  private counted(amount: number): number {
    if (this.isCount(amount)) return amount;
    throw new Error(`${this.mechanic.name} gave ${amount} where a whole number from 0 is needed`);
  }

  private require(holds: unknown, refusal: string, cell: number): void {
    if (!holds) throw new Error(`${this.mechanic.name} ${refusal} ${nameOf(this.layout.places[cell])}`);
  }
}

/** What a mechanic's hooks are given in this turn. */
export function gameFor(turn: Turn, slot: number): Game<unknown, AnyEvent> {
  turn.games ??= [];
  turn.games[slot] ??= new TurnGame(turn, slot);
  return turn.games[slot];
}
