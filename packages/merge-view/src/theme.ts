import {
  cells,
  type OpenBuilding,
  type OpenCell,
  type OpenConfig,
  type OpenState,
  type Piece,
  type Place,
} from '@puzzle/merge-core';

import type { GameIdentity, Kit, Message, Packs } from '@puzzle/three-kit';
import type { MapArt } from '@puzzle/three-kit/map';

import type { VNode } from 'preact';
import type { BufferGeometry, Material } from 'three';
import type { Layout } from './picture/layout';
import type { Light } from './picture/light';
import type { SoundName } from './sound/names';

export type MergeKit = Kit<SoundName>;

export type { Landscape } from './picture/layout';

/** Whatever has a look. */
export type Thing = Piece | 'rubble' | 'depot';

/** Whatever stands on a cell, and where. */
export type Standing = Extract<OpenCell, { id: number }> & Place;

/** Rows of what stands on a board, with 0 for an empty cell and `#` for a blocked one. */
export type Plan = readonly (readonly (Thing | 0 | '#')[])[];

export interface TierLook {
  readonly name: Message;
  /** It stands on Y = 0, centred on a tile one unit wide. */
  readonly model: BufferGeometry;
  /** Of its model, in tiles. */
  readonly height: number;
  /** Of its confetti. */
  readonly colors: readonly number[];
}

export interface SceneTools {
  readonly kit: MergeKit;
  /** The uniforms of `LIGHT_SHADER`, for the scene's own materials. */
  readonly light: Light;
  /** The pieces' material, for a `Batch` of anything that moves. To share it saves a shader. */
  readonly material: Material;
}

/** The board's land, and all that lies round it. */
export interface Scene {
  /** Replaces the land. It must link no shader, and must free what it replaces. */
  show(layout: Layout): void;
  /** Runs before each frame, with the seconds of ambient motion. */
  update(time: number): void;
}

/** All that tells one place-and-merge game from another, apart from its style sheet. */
export interface Theme extends GameIdentity<SoundName> {
  /** The ranking server's URL, if there is one. */
  readonly leaderboard?: string;
  /** The campaign, from the queries `?outline` and `?pack`. */
  readonly packs: Packs;
  /** The second endless mode. It has storage, which tells its games from classic ones. */
  readonly metropolis: OpenConfig;
  /** From the lowest. */
  readonly tiers: readonly TierLook[];
  readonly pieces: Readonly<
    Record<'wanderer' | 'wildcard' | 'remover' | 'rubble' | 'c1' | 'c2' | 'c3' | 'c4', TierLook>
  >;
  /** The storage slot. A stored piece stands on its middle. */
  readonly depot: TierLook;
  /** It drives toward +Z, in a street a fifth of a tile wide. */
  readonly car: BufferGeometry;
  /** The tiles and what they rest on. Their tops are at 0, and the base reaches `depth` below and `rim` beyond them. */
  readonly base: {
    readonly depth: number;
    readonly rim: number;
    /** The board cut out of its scenery, for a picture. */
    model(layout: Layout): BufferGeometry;
  };
  /** Adds the land and the scenery to the stage. */
  scene(tools: SceneTools): Scene;
  /** Downloads what only the level map shows. */
  menuArt(): Promise<{ readonly art: MapArt }>;
  readonly logo: VNode;
  /** The city in the menu's picture. */
  readonly cover: Plan;
}

/** Tiers count from 1. */
const tierOf = ({ tiers }: Pick<Theme, 'tiers'>, tier: number): TierLook => tiers[tier - 1];

export function lookOf(theme: Pick<Theme, 'tiers' | 'pieces' | 'depot'>, thing: Thing): TierLook {
  if (typeof thing === 'number') return tierOf(theme, thing);
  return thing === 'depot' ? theme.depot : theme.pieces[thing as keyof Theme['pieces']];
}

export const pieceOf = ({ tier, chain }: Pick<OpenBuilding, 'tier' | 'chain'>): Piece =>
  chain ? `${chain}${tier}` : tier;

/** What stands on a cell, if anything does. */
export function thingOn(cell: Extract<OpenCell, { id: number }>): Thing;
export function thingOn(cell: OpenCell): Thing | undefined;
export function thingOn(cell: OpenCell): Thing | undefined {
  if (cell.type === 'building') return pieceOf(cell);
  return cell.type === 'empty' || cell.type === 'blocked' ? undefined : cell.type;
}

export const planOf = (state: OpenState): Plan =>
  cells(state).map((row) => row.map((cell) => thingOn(cell) ?? (cell.type === 'blocked' ? '#' : 0)));

export const standingIn = (state: OpenState): Standing[] =>
  cells(state).flatMap((line, row) => line.flatMap((cell, col) => ('id' in cell ? { ...cell, row, col } : [])));
