import { COLORS, type PackLevel } from '@puzzle/match3-core';
import { splitBoard } from '@puzzle/three-kit/rules';
import type { Color, Config } from '../../rules-types';
import { type Board, readBoard, readToken, type Token, writeBoard } from './board-text';

export type Goal = NonNullable<Config['goals']>[number];
export type Arrival = NonNullable<Config['arrivals']>[number];

/** Its board is a list of rows, which alone gives its size, and its colours are counted. */
export interface DraftConfig extends Config {
  readonly board: readonly string[];
  readonly colors: number;
}

/** A level as it is being made. It has every field of a pack's level but the id, and the rules may not accept it yet. */
export type Draft = Omit<PackLevel<DraftConfig>, 'id'>;

/** As many as the HUD holds. */
export const MAX_GOALS = 3;
/** The rules' own defaults. */
const DEFAULT_SIDE = 8;
const DEFAULT_COLORS = 6;

export const boardOf = (draft: Draft): Board => readBoard(draft.config.board);

export const colorsOf = (draft: Draft): Color[] => COLORS.slice(0, draft.config.colors);

/** The colour of a gem, or of a plug-in that has one. */
export const colorOf = ({ base }: Token): Color | undefined =>
  /^[A-Z]?([a-h])\d*$/.exec(base)?.[1] as Color | undefined;

/** Takes a level that the rules accept, however its board is written. */
export function draftOf({ config: given, ...level }: Omit<PackLevel<Config>, 'id'>): Draft {
  const { rows = DEFAULT_SIDE, cols = DEFAULT_SIDE, ...config } = given;
  const text = [given.board ?? `${'. '.repeat(cols)}\n`.repeat(rows)].flat().join('\n');
  const board = splitBoard(text).map((row) => row.map(readToken));
  const used = board.flat().map(({ base }) => COLORS.indexOf(base as Color) + 1);
  const colors = given.colors ?? Math.max(DEFAULT_COLORS, ...used);
  return { ...level, config: { ...config, colors, board: writeBoard(board) } };
}

/** A plain board with one goal, under the specials and scoring of `like`, which is one of the game's own levels. */
export const newDraft = (name: string, { specials, scoring }: Config, colors: number): Draft =>
  draftOf({
    name,
    config: {
      rows: 7,
      cols: 7,
      colors: Math.min(colors, 5),
      moves: 20,
      goals: [{ type: 'color', color: 'a', count: 25 }],
      ...(specials && { specials }),
      ...(scoring && { scoring }),
    },
  });
