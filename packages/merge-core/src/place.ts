import { Random, type Step } from '@puzzle/engine';
import { chainAt } from './chain';
import { dealTier } from './deal';
import type { Event, Site } from './event';
import { type Building, placeOf, QUEUE_LENGTH, type State, stateOf, tiersOf } from './state';

/** Builds the head of the queue on an empty cell. */
export function place(state: State, cell: number): Step<State, Event> {
  const { settings } = state;
  const { size, populations, groupSize } = settings;
  const lots = [...state.lots];
  const events: Event[] = [];
  let { score, jokers, built, nextId } = state;

  const siteAt = (index: number): Site => ({ ...(lots[index] as Building), ...placeOf(index, size) });
  const earn = (reason: 'chain' | 'tier', tier: number): void => {
    events.push({ type: 'earned', reason, tier, jokers: ++jokers });
  };
  const noteBuilt = (tier: number): void => {
    if (!(built & (1 << tier))) earn('tier', tier);
    built |= 1 << tier;
  };

  let tier = state.queue[0];
  lots[cell] = { id: nextId++, tier, population: populations[tier - 1] };
  score += populations[tier - 1];
  events.push({ type: 'placed', ...siteAt(cell), gain: populations[tier - 1], score });
  noteBuilt(tier);

  const links = chainAt(tiersOf(state), settings, cell, tier);
  for (const [index, group] of links.entries()) {
    const from = [cell, ...group].map(siteAt);
    // A merge keeps all its people, and adds what the smallest group would lack of the new tier's population.
    const gain = Math.max(0, populations[tier] - groupSize * populations[tier - 1]);
    for (const other of group) lots[other] = null;
    lots[cell] = {
      id: nextId++,
      tier: ++tier,
      population: from.reduce((sum, { population }) => sum + population, gain),
    };
    score += gain;
    events.push({ type: 'merged', ...siteAt(cell), link: index + 1, from, gain, score });
    if (index > 0) earn('chain', tier);
    noteBuilt(tier);
  }

  // By the population before the move, so that taking it back and building elsewhere deals the same.
  const random = new Random(state.random);
  const dealt = dealTier(settings, state.placements + QUEUE_LENGTH, state.score, random);
  const queue = [...state.queue.slice(1), dealt];
  events.push({ type: 'dealt', tier: dealt, queue });

  const placements = state.placements + 1;
  const longestChain = Math.max(state.longestChain, links.length);
  const next = stateOf({
    version: state.version,
    settings,
    queue,
    jokers,
    placements,
    longestChain,
    lots,
    built,
    nextId,
    random: random.state,
  });
  if (next.status !== 'playing') events.push({ type: 'ended', score });
  return { state: next, events };
}
