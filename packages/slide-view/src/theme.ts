import type { Batch, Footprint, GameIdentity, Kit, Message } from '@puzzle/three-kit';
import type { VNode } from 'preact';
import type { BufferGeometry, Material, Object3D } from 'three';
import type { TownArt } from './map/town-art';
import type { SoundName } from './sound/names';

export type SlideKit = Kit<SoundName>;

/** The board runs this far each way from the origin, whatever the number of its cells. */
export const BOARD_REACH = 3;

/** What a player can be taught about. These names are stored, and so are permanent. */
export type Subject = 'hero' | 'car' | 'truck' | 'wall';

export interface Look {
  /** A key of the theme's `models`. */
  readonly model: string;
  readonly color: number;
  /** The model's own length in cells. It is stretched to fit a longer vehicle. */
  readonly length: number;
  /** Facing left or up. */
  readonly reversed?: boolean;
}

/** The way out: the middle of the hero's row, and its width. */
export interface Exit {
  readonly z: number;
  readonly width: number;
}

/** Gives one vehicle for a picture, at `[x, z]`. */
export type VehicleMaker = (
  model: string,
  color: number,
  at?: readonly [number, number],
  heading?: number,
  size?: number,
) => Object3D;

export interface SceneTools {
  readonly kit: SlideKit;
  /** The batch of each model, which the scene may add to in `update`. */
  readonly batches: Readonly<Record<string, Batch>>;
  /** Draws a shadow on the ground, in `update`. */
  shade(area: Footprint, strength: number): void;
}

/** All that lies under and round the vehicles. Chapters count from 0. */
export interface Scene {
  lay(chapter: number, size: number, exit: Exit): void;
  /** From 0, closed, to 1. */
  openGate(share: number): void;
  /** Runs before each frame, with the seconds of ambient motion. */
  update(time: number): void;
  /** The model for the menu's picture. */
  cover(chapter: number, vehicle: VehicleMaker): Object3D;
}

export interface ThemeWords {
  /** A name and a line for How to Play, and perhaps a tip for its first appearance. */
  readonly lessons: Readonly<
    Record<Subject, { readonly name: Message; readonly text: Message; readonly tip?: Message }>
  >;
  /** For any vehicle but the hero. */
  vehicleName(letter: string, length: number): string;
  /** What a screen reader calls the board. */
  readonly board: Message;
  readonly daily: Message;
  readonly finale: readonly [title: Message, text: Message];
}

/** All that tells one sliding-block game from another, apart from its style sheet. */
export interface Theme extends GameIdentity<SoundName>, ThemeWords {
  /** A line a level: the fewest moves that win it, and its board. */
  readonly levels: string;
  /** Downloads a table in the same form, with a line a day. */
  dailies(): Promise<{ readonly default: string }>;
  /** Each has 600 levels, and a place of its own: the chapter after the campaign's last, and on. */
  readonly grades: readonly { readonly name: Message; readonly place: Message }[];
  /** What downloads each grade's table, by file name, as `import.meta.glob` gives them. */
  readonly packs: Readonly<Record<string, () => Promise<string>>>;
  /** The ranking server's URL, if there is one. */
  readonly leaderboard?: string;
  /** The map shows a chapter in runs of ten levels. */
  readonly chapters: readonly { readonly name: Message; readonly levelCount: number }[];
  /** Downloads the look of the map. */
  townArt(): Promise<{ readonly art: TownArt }>;

  /** Each faces +X, stands on Y = 0 and is centred, in cells. A grade may add its own as its pack is downloaded. */
  readonly models: Readonly<Record<string, BufferGeometry>>;
  readonly material: Material;
  /** The look of a vehicle other than the hero. `index` is an arbitrary number that is fixed for it. */
  lookOf(length: number, index: number, chapter?: number): Look;
  /** For the lessons' pictures. The hero and the walls look the same on the board. */
  readonly lessonLooks: Readonly<Record<Subject, Look>>;
  /** The height of the ground's markings, and where the shadow of a point one unit high falls. */
  readonly ground: { readonly top: number; readonly shadow: { readonly x: number; readonly z: number } };
  /** Adds the lights and the scenery to the stage. */
  scene(tools: SceneTools): Scene;
  readonly logo: VNode;
}
