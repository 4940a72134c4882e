import type { Step } from '@puzzle/engine';
import { cellOf, type Lot, type Obstacle, type OpenBuilding, placeOf } from '../cell';
import { type Tables, tablesOf } from '../config/tables';
import type { OpenEvent, OpenSite } from '../event';
import { countChanges } from '../goals';
import { chainOf, type Kind, kindOf, MAX_TIERS, RUBBLE, tierOf, WANDERER, WILDCARD } from '../piece';
import { kindsOf, type OpenState } from '../state';
import { advanceQueue } from './deal';
import { endTurn } from './end-turn';
import { type Change, mergeGain, resolve } from './resolve';
import { stepWanderers } from './wander';

/** Follows the changes of a placement with ids, people, jokers and events. */
class Placement {
  readonly events: OpenEvent[] = [];
  readonly lots: (Lot | null)[];
  score: number;
  jokers: number;
  built: number;
  nextId: number;
  longestChain: number;
  private link = 0;

  constructor(
    state: OpenState,
    private readonly tables: Tables,
  ) {
    this.lots = state.lots.slice();
    this.score = state.score;
    this.jokers = state.jokers;
    this.built = state.built;
    this.nextId = state.nextId;
    this.longestChain = state.longestChain;
  }

  put({ cell, kind }: Change, isWildcard: boolean): void {
    if (kind < 0) {
      const id = this.nextId++;
      this.lots[cell] = { type: kind === RUBBLE ? 'rubble' : 'wanderer', id };
      this.events.push({ type: kind === RUBBLE ? 'crumbled' : 'arrived', id, ...placeOf(cell, this.tables.cols) });
      return;
    }
    const gain = this.tables.populations[kind];
    const { id, tier, population, row, col, chain } = this.build(cell, kind, gain, gain);
    // Spelt out, since spreading an object costs more than all the rules do.
    const event = { type: 'placed', id, tier, population, row, col, gain, score: this.score } as const;
    this.events.push(
      chain || isWildcard ? { ...event, ...(chain && { chain }), ...(isWildcard && { wildcard: true }) } : event,
    );
    this.noteBuilt(kind);
  }

  merge({ cell, kind, group }: Change): void {
    const gain = mergeGain(this.tables, kind);
    const from = [this.siteAt(cell)];
    let people = gain + from[0].population;
    for (const other of group) {
      from.push(this.siteAt(other));
      people += from[from.length - 1].population;
      this.lots[other] = null;
    }
    // A merge of trapped wanderers starts a chain of its own.
    const previous = this.events.findLast((event) => event.type === 'merged');
    this.link = previous?.id === from[0].id ? this.link + 1 : 1;
    this.longestChain = Math.max(this.longestChain, this.link);
    const { id, tier, population, row, col, chain } = this.build(cell, kind, people, gain);
    const { link, score } = this;
    const event = { type: 'merged', id, tier, population, row, col, link, from, gain, score } as const;
    this.events.push(chain ? { ...event, chain } : event);
    if (link > 1) this.earn('chain', tier);
    this.noteBuilt(kind);
  }

  remove({ cell }: Change, by: 'remover' | 'merge'): void {
    const was = cellOf(this.lots[cell]);
    const gain = was.type === 'building' ? -was.population : 0;
    this.lots[cell] = null;
    this.score += gain;
    this.events.push({ type: 'removed', ...placeOf(cell, this.tables.cols), was, by, gain, score: this.score });
  }

  trap({ cell, kind }: Change): void {
    const { id: wanderer } = this.lots[cell] as Obstacle;
    const gain = this.tables.populations[kind];
    this.events.push({ type: 'trapped', ...this.build(cell, kind, gain, gain), wanderer, gain, score: this.score });
    this.noteBuilt(kind);
  }

  private build(cell: number, kind: Kind, population: number, gain: number): OpenSite {
    const [id, tier, chain] = [this.nextId++, tierOf(kind), chainOf(kind)];
    this.lots[cell] = chain ? { id, tier, population, chain } : { id, tier, population };
    this.score += gain;
    return this.siteAt(cell);
  }

  private siteAt(cell: number): OpenSite {
    const { id, tier, population, chain } = this.lots[cell] as OpenBuilding;
    const { row, col } = placeOf(cell, this.tables.cols);
    return chain ? { id, tier, population, chain, row, col } : { id, tier, population, row, col };
  }

  private earn(reason: 'chain' | 'tier', tier: number): void {
    if (this.tables.prices.size) this.events.push({ type: 'earned', reason, tier, jokers: ++this.jokers });
  }

  private noteBuilt(kind: Kind): void {
    if (kind > MAX_TIERS || this.built & (1 << kind)) return;
    this.built |= 1 << kind;
    this.earn('tier', kind);
  }
}

/** Plays the piece in hand on a cell that can take it. */
export function place(state: OpenState, cell: number): Step<OpenState, OpenEvent> {
  const { version, settings, stored } = state;
  const tables = tablesOf(settings);
  const [kinds, piece] = [kindsOf(state), kindOf(state.queue[0])];
  const changes = resolve(kinds, tables, cell, piece);
  const turn = new Placement(state, tables);
  const { events, lots } = turn;
  if (!changes.length) events.push({ type: 'discarded', ...placeOf(cell, tables.cols) });
  for (const change of changes) {
    if (change.type === 'put') turn.put(change, piece === WILDCARD);
    else if (change.type === 'merge') turn.merge(change);
    else if (change.type === 'trap') turn.trap(change);
    else turn.remove(change, change === changes[0] ? 'remover' : 'merge');
  }
  if (kinds.includes(WANDERER)) stepWanderers(state, lots, events);

  const { queue, random } = advanceQueue(state);
  events.push({ type: 'dealt', tier: queue[queue.length - 1], queue });
  const { jokers, longestChain, built, nextId } = turn;
  const counts = countChanges(settings.goals, state.counts, changes);
  const placements = state.placements + 1;
  return endTurn(
    state,
    { version, settings, queue, stored, jokers, placements, longestChain, lots, counts, built, nextId, random },
    events,
  );
}
