import { withoutState } from '@puzzle/engine';
import { chainAt } from '../chain';
import type { Settings } from '../config';
import type { Move } from '../move';
import { isState, placeOf, type State, tiersOf } from '../state';
import { JOKER_WORTH, worth } from './worth';

/** Some moves ahead: the first of them, and where they lead. */
interface Line {
  readonly first?: Move;
  readonly tiers: readonly number[];
  /** Gained along the way, less those spent. */
  readonly jokers: number;
  readonly value: number;
}

const LOST = -1e6;

function follow(line: Line, tier: number, settings: Settings): Line[] {
  const next: Line[] = [];
  for (let cell = 0; cell < line.tiers.length; cell++) {
    if (line.tiers[cell]) continue;
    const links = chainAt(line.tiers, settings, cell, tier);
    const tiers = line.tiers.slice();
    tiers[cell] = tier + links.length;
    for (const group of links) for (const other of group) tiers[other] = 0;
    const jokers = line.jokers + Math.max(0, links.length - 1);
    const value = tiers.includes(0) ? worth(tiers, settings) + JOKER_WORTH * jokers : LOST;
    next.push({ first: line.first ?? { type: 'place', ...placeOf(cell, settings.size) }, tiers, jokers, value });
  }
  return next;
}

/** The lines that start by buying a building which merges at once. */
function purchases({ settings, jokers, queue }: State, start: Line): Line[] {
  return settings.jokerPrices.flatMap((price, index) => {
    const tier = index + 1;
    if (price > jokers || tier === queue[0]) return [];
    const bought: Line = { ...start, first: { type: 'joker', tier }, jokers: -price };
    return follow(bought, tier, settings).filter(({ tiers }) => tiers.some((now, cell) => !now && start.tiers[cell]));
  });
}

const best = (lines: Line[], count: number): Line[] => lines.sort((a, b) => b.value - a.value).slice(0, count);

/** A beam search over the first `depth` buildings of the queue. It reads only what a player sees. */
export function search(state: State, depth: number, width: number): Move | undefined {
  if (!isState(state)) return withoutState(state, undefined);
  if (state.status !== 'playing') return undefined;
  const { settings, queue } = state;
  const start: Line = { tiers: tiersOf(state), jokers: 0, value: 0 };
  let lines = best([...follow(start, queue[0], settings), ...purchases(state, start)], width);
  for (const tier of queue.slice(1, depth)) {
    const further = lines.flatMap((line) => follow(line, tier, settings));
    if (further.length) lines = best(further, width);
  }
  return lines[0].first;
}
