import type { AnyMechanic } from '@puzzle/match3-core';
import type { Message } from '@puzzle/three-kit';
import type { Route } from '../board/routes';
import type { Pen } from '../picture/pen';
import type { Cell, Color, Event, Move, Place } from '../rules-types';
import type { SoundName } from '../sound/names';

/** A mechanic on one cell or piece. On a piece that is moving, its row and column are fractions. */
export interface Shown<State> extends Place {
  readonly state: State;
  /** 1 at rest. It is less on a piece that is coming or going, and on a tile, which must show round it. */
  readonly size: number;
  /** Toward the viewer, in cells. */
  readonly lift: number;
}

/** What a mechanic can do when something happens to it. */
export interface Cues {
  sound(name: SoundName, amount?: number): void;
  /** Throws out debris. `strength` is about 1 for a gem. */
  burst(at: Place, color: number, strength: number): void;
  ring(at: Place, radius: number, color: number): void;
  shake(cells: number): void;
  /** Draws something for a while. `age` runs from 0 to 1. */
  play(ms: number, draw: (age: number, pen: Pen) => void): void;
  /** Makes `pen.ageOf(key)` run from 0 to 1. */
  pulse(key: string, ms: number): void;
  /** The colour of a gem, by its letter, or of a prop. */
  colorOf(name: string): number;
}

/** How a plug-in of the rules is drawn, animated, heard and spoken. `Own` is the events that it emits. */
export interface MechanicView<State = unknown, Own extends { type: string } = { type: string }> {
  readonly rules: AnyMechanic;
  /** The models that a theme must have among its `props`. */
  readonly props: readonly string[];
  /** The states that the editor offers. The first is the one in its lesson's picture. */
  readonly samples: readonly State[];
  /** How many cells wide and high one is, if that is more than 1. */
  readonly span?: number;
  /** The milliseconds for which play waits after each of its own events, by their types. */
  readonly holds?: Readonly<Record<string, number>>;
  /** A title and a line for a game that it has ended. */
  readonly lost?: readonly [title: Message, text: Message];

  /** Draws all that there are of it, given in reading order. Its pictures are drawn the same way. */
  draw(pen: Pen, all: readonly Shown<State>[]): void;
  /** Draws what its goal counts and its arrivals bring, `size` cells wide, if that is only a part of what `draw` shows. */
  drawGoal?(pen: Pen, at: Place, size: number, z: number): void;
  /** Is told of every event at the moment that it shows. `all` is those of the whole action. */
  react(event: Event | Own, cues: Cues, all: readonly (Event | Own)[]): void;
  /** The way that a piece goes when this mechanic moves it. It is a straight line by default. */
  route?(move: Move, cells: readonly (readonly Cell[])[]): Route;
  /** It, in a state, for a screen reader. `name` is that of its lesson. */
  describe(name: string, state: State, gemName: (color: Color) => string): string;
  /** What a screen reader is told of it after a move, given all its states. */
  report?(name: string, states: readonly State[], events: readonly (Event | Own)[]): string | undefined;
}

export const viewOf = (
  { mechanics }: { readonly mechanics?: readonly MechanicView[] },
  name: string | null,
): MechanicView | undefined => mechanics?.find(({ rules }) => rules.name === name);
