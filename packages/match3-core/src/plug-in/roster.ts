import { type Failure, fail, ok, type Result } from '@puzzle/engine';
import { block } from '../mechanics/block';
import { chain } from '../mechanics/chain';
import { growth } from '../mechanics/growth';
import { ice } from '../mechanics/ice';
import { item } from '../mechanics/item';
import { tile } from '../mechanics/tile';
import type { AnyMechanic, Layer } from './mechanic';

/** The mechanics of one level. Each has a slot, which is its index here and in the stores of states. */
export interface Roster {
  readonly mechanics: readonly AnyMechanic[];
  /** Slots, by what their mechanics are or do. */
  readonly floors: readonly number[];
  readonly badges: readonly number[];
  readonly travellers: readonly number[];
  readonly watchingMatches: readonly number[];
  readonly actingBetweenTurns: readonly number[];
}

/** The slots of the mechanics that every level has. Plug-ins come after them. */
export const [BLOCK, ICE, CHAIN, GROWTH, TILE, ITEM, FIRST_PLUG_IN] = [0, 1, 2, 3, 4, 5, 6] as const;

export const MAX_PLUG_INS = 16;

const LAYERS: readonly Layer[] = ['fixture', 'piece', 'cover', 'badge', 'floor'];
/** What goals and endings are called, apart from the mechanics. */
const RESERVED_NAMES = /^(score|color|made|fired|treasure|goals-met|out-of-moves|no-arrangement|stopped)$/;
const FREE_SIGN = /^[^\sa-z\d.*_|+@%$SE<>,/"-]$/u;

function rosterOf(mechanics: readonly AnyMechanic[]): Roster {
  const slots = (holds: (mechanic: AnyMechanic) => unknown): number[] =>
    [...mechanics.keys()].filter((slot) => holds(mechanics[slot]));
  return {
    mechanics,
    floors: slots(({ layer }) => layer === 'floor'),
    badges: slots(({ layer }) => layer === 'badge'),
    travellers: slots(({ layer }) => layer === 'badge' || layer === 'piece'),
    watchingMatches: slots(({ matched }) => matched),
    actingBetweenTurns: slots(({ betweenTurns }) => betweenTurns),
  };
}

export const BUILT_IN: Roster = rosterOf([block, ice, chain, growth, tile, item]);

/** How a config names a mechanic. Version 1 is left out. */
export const labelOf = ({ name, version }: AnyMechanic): string => (version === 1 ? name : `${name}@${version}`);

function flawOf({ name, layer, token }: AnyMechanic, earlier: readonly AnyMechanic[]): string | undefined {
  if (!/^[a-z][a-z\d-]*$/.test(name)) return 'its name must be small letters, digits and hyphens';
  if (RESERVED_NAMES.test(name) || earlier.some((other) => other.name === name)) return 'its name is taken';
  if (!LAYERS.includes(layer)) return `its layer must be one of ${LAYERS.join(', ')}`;
  if (!token?.read || !token.write) return 'its token needs a sign, read and write';
  const isFree = FREE_SIGN.test(token.sign) && !earlier.some((other) => other.token.sign === token.sign);
  return isFree ? undefined : `its sign ${token.sign} is taken, or is not one character`;
}

export const missingMechanic = (label: string): Failure =>
  fail(
    'missing-mechanic',
    `this game needs the mechanic ${JSON.stringify(label.slice(0, 60))}: pass it to createRules`,
  );

/** The built-in mechanics, and then those that a config names, in the order of their names. */
export function chooseRoster(labels: unknown, available: readonly AnyMechanic[]): Result<Roster> {
  // A list of any other shape is left to the config's schema, which says what is wrong with it.
  const isList =
    Array.isArray(labels) && labels.length <= MAX_PLUG_INS && labels.every((each) => typeof each === 'string');
  if (!isList || !labels.length) return ok(BUILT_IN);
  const mechanics = [...BUILT_IN.mechanics];
  for (const label of new Set(labels.map((each) => each.replace(/@1$/, '')).sort())) {
    const mechanic = available.find((each) => each && labelOf(each) === label);
    if (!mechanic) return missingMechanic(label);
    const flaw = flawOf(mechanic, mechanics);
    if (flaw) return fail('invalid-mechanic', `the mechanic "${label}" cannot be used: ${flaw}`);
    mechanics.push(mechanic);
  }
  return ok(rosterOf(mechanics));
}
