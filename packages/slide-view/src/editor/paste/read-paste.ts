import {
  type BoardReading,
  create,
  type Notation,
  readBoards,
  type State,
  unwrap,
  type Vehicle,
  vehicles,
} from '@puzzle/slide-core';

export const MAX_PASTE = 200_000;
/** A text that names no hero is tried with each of its names, if it is this short. */
const MAX_GUESSED = 2000;

/** One board of a pasted text. */
export interface Pasted {
  /** How many boards the text holds. */
  readonly count: number;
  readonly notation?: Notation;
  /** As it was written, before it is fitted to the picture. There is either this or an `error`. */
  readonly state?: State;
  /** The core's own words. */
  readonly error?: string;
  /** The vehicles that could be the hero. */
  readonly heroes: readonly Vehicle[];
  readonly isInDoubt: boolean;
}

/** A shared link stands for its board. */
function boardsIn(text: string): string {
  const query = /^https?:\/\/\S*?\?([^\s#]*)/.exec(text.trim().split(/\s/).at(-1) ?? '')?.[1];
  return new URLSearchParams(query).get('board') ?? text;
}

/** Those that have no other vehicle ahead of them in their lane, toward the exit. */
function heroesOf(state: State): Vehicle[] {
  const isAcross = state.exit === 'right' || state.exit === 'left';
  const [lane, along] = isAcross ? (['row', 'col'] as const) : (['col', 'row'] as const);
  const toward = state.exit === 'right' || state.exit === 'bottom' ? 1 : -1;
  const facing = vehicles(state).filter(({ axis }) => (axis === 'horizontal') === isAcross);
  const isFirst = (vehicle: Vehicle): boolean =>
    facing.every((other) => other[lane] !== vehicle[lane] || (other[along] - vehicle[along]) * toward <= 0);
  return facing.filter((vehicle) => vehicle.id === state.hero || isFirst(vehicle));
}

const stateIn = (reading: BoardReading | undefined): State | undefined =>
  reading?.config.ok ? unwrap(create(reading.config.value)) : undefined;

/** Reads the board at `index`, with the hero that the player has chosen, if any. */
export function readPaste(text: string, index: number, chosen?: string): Pasted {
  const boards = boardsIn(text);
  const readings = readBoards(boards);
  if (!readings.ok) return { count: 0, error: readings.error.message, heroes: [], isInDoubt: false };
  const reading = readings.value[Math.min(index, readings.value.length - 1)];
  const withHero = (hero: string): State | undefined => {
    const again = readBoards(boards, { hero });
    return again.ok ? stateIn(again.value[readings.value.indexOf(reading)]) : undefined;
  };
  const guess = (): State | undefined => {
    const names = boards.length > MAX_GUESSED ? [] : new Set(boards.match(/[a-z\d]/gi));
    for (const name of names) {
      const state = name === 'x' ? undefined : withHero(name);
      if (state) return state;
    }
    return undefined;
  };

  const found = { count: readings.value.length, notation: reading?.notation };
  const first = stateIn(reading) ?? guess();
  const error = reading?.config.ok === false ? reading.config.error.message : undefined;
  if (!first) return { ...found, error, heroes: [], isInDoubt: false };
  const heroes = heroesOf(first);
  const isInDoubt = Boolean(reading.doubt ?? error);
  // Any car may be called A, but hardly any other than the hero is called X.
  const hero = chosen ?? (first.hero === 'X' ? undefined : reading.doubt?.heroes[1]);
  return { ...found, state: (hero && withHero(hero)) || first, heroes, isInDoubt };
}
