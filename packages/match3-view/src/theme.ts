import type { CellGrid, GameIdentity, Kit, Message, ModelBuilder, Packs, Quality } from '@puzzle/three-kit';
import type { MapArt } from '@puzzle/three-kit/map';
import type { Random } from '@puzzle/three-kit/rules';
import type { VNode } from 'preact';
import type { BufferGeometry, Material, Vector3 } from 'three';
import type { Kind, PlugInName } from './board/things';
import type { BoosterLooks } from './boosters/booster-looks';
import type { MechanicView } from './mechanics/mechanic-view';
import type { Sprites } from './picture/sprites';
import type { Config } from './rules-types';
import type { SoundName } from './sound/names';

export type Match3Kit = Kit<SoundName>;

/** Models face +Z with +Y up, and are centred in a cell one unit wide. */
export interface GemLook {
  readonly name: Message;
  /** For its debris, glow and points. */
  readonly color: number;
  readonly model: BufferGeometry;
}

/**
 * `arrow` points to +X from the edge of a gem and marks line clearers; `ring` marks a bomb.
 * `tile` is tinted by `tileColors` where it is marked `paint`. `treasure` is stretched over its cells.
 * `rotor` spins about Z on a propeller. With no colour, a line clearer is two of `rocket`, which runs from the middle
 * to +X, and a bomb is `shell`. Each plug-in's view names the props that it needs.
 */
export type PropName =
  | 'clearer'
  | 'ice'
  | 'item'
  | 'block1'
  | 'block2'
  | 'block3'
  | 'growth'
  | 'chain'
  | 'tile'
  | 'treasure'
  | 'arrow'
  | 'ring'
  | 'rotor'
  | 'rocket'
  | 'shell'
  | PlugInName;

export interface PropLook {
  readonly model: BufferGeometry;
  /** Of its debris. */
  readonly color: number;
  /** A glossy one with vertex colours by default. */
  readonly material?: Material;
}

/** The parts that a board of any shape is built from, each added at the origin with the board's face at Z = 0. */
export interface BoardStyle {
  slot(model: ModelBuilder, odd: boolean): void;
  /** One unit of the edge, along X, with the outside toward +Y. It may stand out by 0.2. */
  rim(model: ModelBuilder, random: Random): void;
  corner(model: ModelBuilder): void;
  /** What hangs under a slot of the last row, `offset` cells from the middle. */
  keel?(model: ModelBuilder, random: Random, offset: number): void;
  /** An opaque glossy one by default. */
  readonly material?: Material;
}

/** What a player can be taught about: `match`, or a kind of thing. `tap-clearer` is the clearer where it is tapped. */
export type Subject = 'match' | 'tap-clearer' | Kind;

/** What a theme's scene is told before each frame. */
export interface SceneFrame {
  /** Seconds of ambient motion. */
  readonly time: number;
  /** Where on the board the player last pointed. */
  readonly pointer: Vector3;
  /** Drawn behind the pieces. What lies behind the board is hidden by it. */
  readonly sprites: Sprites;
  readonly grid: CellGrid;
  /** The position of the level's pack. */
  readonly chapter: number;
}

export interface Scene {
  update(frame: SceneFrame): void;
  /** Throws out the bits of something that is destroyed. `strength` is about 1 for a gem. */
  burst(at: Vector3, color: number, strength: number): void;
}

/** What a match-3 game calls its pieces, and how it cheers. */
export interface ThemeWords {
  /** A name and one line, shown at first sight and in How to Play. */
  readonly lessons: Readonly<Partial<Record<Subject, readonly [name: Message, text: Message]>>>;
  readonly won: Message;
  readonly finale: readonly [title: Message, text: Message];
  /** For a move's first wave that is worth a cheer, and each later one. */
  cheer(wave: number, multiplier: number): Message | undefined;
}

/** What only the menu and the map show. */
export interface MenuArt extends MapArt {
  readonly logo: VNode;
}

/** All that tells one match-3 game from another, apart from its style sheet. */
export interface Theme extends GameIdentity<SoundName>, ThemeWords {
  /** From the queries `?outline` and `?pack`. */
  readonly packs: Packs;
  /** Downloads a table with a line a day: the id of a level, and a seed on which it can be won. */
  dailies(): Promise<{ readonly default: string }>;
  /** The ranking server's URL, if there is one. */
  readonly leaderboard?: string;
  /** A mode with no goals, played for a best score. Its `id` is permanent. */
  readonly endless?: { readonly id: string; readonly name: Message; readonly config: Config };

  /** The plug-ins that its levels use. */
  readonly mechanics?: readonly MechanicView[];
  /** Downloaded once the board is playable. */
  boosterLooks(): Promise<{ readonly boosterLooks: BoosterLooks }>;

  /** For colours `a`, `b` and on. */
  readonly gems: readonly GemLook[];
  /** The low-quality one also draws the menus' pictures, so it has no transmission. */
  readonly gemMaterials: Readonly<Record<Quality, Material>>;
  readonly props: Readonly<Partial<Record<PropName, PropLook>>>;
  /** For one, two and three layers. */
  readonly tileColors?: readonly number[];
  readonly board: BoardStyle;
  /** How the selected piece moves. */
  readonly selection: 'spin' | 'pulse';
  /** How far a piece flattens as it lands, from 0 to about 0.3. */
  readonly squash: number;
  /** How brightly a piece lights its slot, from 0 to 1. */
  readonly halo?: number;
  /** Adds the lights, the backdrop and the debris to the stage. */
  scene(kit: Match3Kit): Scene;
  /** Downloaded with the dialogs, as is any style sheet that its module imports. */
  menuArt(): Promise<MenuArt>;
}
