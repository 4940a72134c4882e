import { type Signal, signal } from '@preact/signals';
import type { OpenEvent, OpenSite, OpenState, Place } from '@puzzle/merge-core';
import type { Motion } from '@puzzle/three-kit';
import { pieceOf, type Standing, standingIn, thingOn } from '../theme';
import { type BoardState, TOOL } from './board-state';
import type { Effects } from './effects';
import type { HandState } from './hand-state';
import { type Totals, totalsOf } from './totals';

type EventOf<Type> = Extract<OpenEvent, { type: Type }>;

/** What the player calls for all that is not the motion of a piece. */
export type EventEffects = Omit<Effects, 'captions' | 'unveiled' | 'identify' | 'offerHiddenCell' | 'reset'>;

/** Events of these types play together when they come in a row. */
const TOGETHER: readonly string[] = ['stepped', 'trapped', 'removed'];
const STEP_GAP_MS = 45;

function inRuns(events: readonly OpenEvent[]): OpenEvent[][] {
  const runs: OpenEvent[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run?.[0].type === event.type && TOGETHER.includes(event.type)) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** Plays events on the pieces, the hand and the totals, forwards and backwards. It needs no WebGL. */
export class EventPlayer {
  /** The HUD's figures as far as the events have been played. */
  readonly totals: Signal<Totals> = signal({ score: 0, jokers: 0, highestTier: 0, goals: [], movesLeft: null });

  constructor(
    private readonly motion: Motion,
    private readonly board: BoardState,
    private readonly hand: HandState,
    private readonly effects: EventEffects,
  ) {}

  show(state: OpenState): void {
    this.board.reset(standingIn(state));
    this.hand.reset(state);
    this.totals.value = totalsOf(state);
  }

  /** `state` is where the events lead. No event tells the moves that are left, or whether an end is a win. */
  async play(events: readonly OpenEvent[], state: OpenState): Promise<void> {
    const { board, hand, effects } = this;
    const [first] = events;
    const queue = events.find((event) => event.type === 'dealt')?.queue;
    this.count({ movesLeft: state.movesLeft });
    if (first.type === 'stored') {
      effects.store(first.taken !== null);
      await hand.store(first.piece, first.taken, queue);
    }
    // The queue moves up as its head leaves it, not after the merges.
    else if (queue) hand.advance(queue);

    // A remover has no event of its own: its turn is the only kind that opens with one of these.
    const struck =
      first.type === 'removed' || first.type === 'trapped' || first.type === 'discarded' ? first : undefined;
    if (struck) {
      effects.swing();
      await board.swingIn(struck);
      effects.strike(struck, struck.type !== 'discarded');
    }
    await Promise.all([struck && board.swingOut(struck), this.playChanges(events)]);
    this.count({ highestTier: state.highestTier });
    effects.settle(this.totals.peek());
    if (events.at(-1)?.type === 'ended') await effects.finish(state);
  }

  /** Takes back the events of one or more moves, which began at `state`. */
  async rewind(events: readonly OpenEvent[], state: OpenState): Promise<void> {
    const has = (type: OpenEvent['type']): boolean => events.some((event) => event.type === type);
    this.totals.value = totalsOf(state);
    const handed = this.hand.takeBack(state, { wasDealt: has('dealt'), wasStored: has('stored') });
    for (const run of inRuns(events).reverse()) await Promise.all(run.map((event) => this.undo(event)));
    await handed;
    this.effects.settle(state);
  }

  private async playChanges(events: readonly OpenEvent[]): Promise<void> {
    const { effects } = this;
    let last: (Place & Partial<OpenSite>) | undefined;
    let firstOfItsTier: OpenSite | undefined;
    let gain = 0;
    const showGain = (): void => {
      if (last && gain) effects.showGain(last, gain);
      gain = 0;
    };
    for (const run of inRuns(events)) {
      if (run[0].type === 'stepped' || run[0].type === 'dealt') showGain();
      if (run[0].type === 'stepped') effects.step(run.length);
      await Promise.all(run.map((event, index) => this.perform(event, index)));
      for (const event of run) {
        if ('gain' in event) {
          gain += event.gain;
          if (event.gain || event.type === 'merged') last = event;
          this.count({ score: event.score });
        }
        if (event.type === 'earned' && event.reason === 'tier' && event.tier > 1) firstOfItsTier = last as OpenSite;
      }
    }
    if (firstOfItsTier && this.board.pieces.has(firstOfItsTier.id)) {
      this.count({ highestTier: Math.max(this.totals.peek().highestTier, firstOfItsTier.tier) });
      await effects.unveil(firstOfItsTier);
    }
  }

  /** `index` is the event's place among those that play with it. */
  private async perform(event: OpenEvent, index: number): Promise<void> {
    const { board, effects } = this;
    switch (event.type) {
      case 'placed':
        if (event.wildcard) return this.grant(event);
        await board.drop(event.id, pieceOf(event), event);
        return effects.land(event);
      case 'crumbled':
        await board.drop(TOOL, 'wildcard', event);
        effects.crumble(event);
        await board.collapse(TOOL);
        return board.drop(event.id, 'rubble', event);
      case 'arrived':
        await board.drop(event.id, 'wanderer', event);
        return effects.arrive(event);
      case 'merged':
        return this.merge(event);
      case 'stepped':
        await board.hop(event.id, event.from, event.to, index * STEP_GAP_MS);
        return effects.raiseDust(event.to, 5);
      case 'trapped':
        if (!index) effects.trap();
        await board.whirl(event.wanderer, 380);
        effects.transform(event, pieceOf(event));
        return board.rise(event.id, pieceOf(event), event, 260);
      case 'removed':
        effects.demolish(event, thingOn(event.was as Standing), event.by === 'merge' && !index);
        return board.collapse((event.was as Standing).id);
      case 'earned':
        if (event.reason === 'chain') effects.earn(event.tier);
        return this.count({ jokers: event.jokers });
      case 'bought':
        this.count({ jokers: event.jokers });
        effects.buy();
        return this.hand.replaceHead(event.tier);
      case 'progressed': {
        const { goals } = this.totals.peek();
        if (!event.left) effects.meetGoal();
        return this.count({ goals: goals.with(event.goal, { ...goals[event.goal], left: event.left }) });
      }
    }
  }

  /** A wildcard lands, and turns into the building. */
  private async grant(site: OpenSite): Promise<void> {
    const { board, effects } = this;
    await board.drop(TOOL, 'wildcard', site);
    effects.wish(site);
    await board.whirl(TOOL, 400);
    effects.transform(site, 'wildcard');
    await board.rise(site.id, pieceOf(site), site, 280);
  }

  private async merge(event: EventOf<'merged'>): Promise<void> {
    const { board, effects } = this;
    if (event.link > 1) {
      await this.motion.wait(260);
      effects.chain(event.link);
    }
    await board.gather(event.from, event);
    board.rise(event.id, pieceOf(event), event);
    effects.merge(event, event.link);
  }

  private async undo(event: OpenEvent): Promise<void> {
    const { board } = this;
    switch (event.type) {
      case 'placed':
      case 'crumbled':
      case 'arrived':
        return board.pickUp(event.id);
      case 'merged':
        board.pieces.delete(event.id);
        return board.scatter(event.from, event);
      case 'stepped':
        return board.hop(event.id, event.to, event.from);
      case 'trapped':
        await board.whirl(event.id, 160);
        return board.rise(event.wanderer, 'wanderer', event, 200);
      case 'removed':
        return board.rise((event.was as Standing).id, thingOn(event.was as Standing), event, 240);
    }
  }

  private count(totals: Partial<Totals>): void {
    this.totals.value = { ...this.totals.peek(), ...totals };
  }
}
