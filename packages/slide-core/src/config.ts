import {
  type BoardText,
  boardTextSchema,
  canonicalJson,
  joinRows,
  ok,
  type Result,
  type Versioned,
  validate,
  versionIn,
} from '@puzzle/engine';
import * as z from 'zod/mini';
import { EXITS, type Exit, type Lot } from './lot';
import { parseLot } from './parse-lot';
import { VERSION } from './stamp';
import { configOf } from './write-board';

export interface Config<Board extends BoardText = string> {
  /** One line, or rows as text or a list: capitals for vehicles, `x` for a wall, `.` for empty. */
  readonly board: Board;
  /** By default it is the vehicle that faces a marked exit, or else `X`, or else `A`. */
  readonly hero?: string;
  /** By default it is where the board marks it, or else on the right. */
  readonly exit?: Exit;
}

export const choicesShape = {
  hero: z.optional(z.string().check(z.minLength(1), z.maxLength(3))),
  exit: z.optional(z.enum(EXITS)),
};

const configSchema = z.strictObject({ board: boardTextSchema, ...choicesShape });

export function readConfig(config: Config<BoardText>): Result<Lot> {
  const checked = validate(configSchema, config, 'config', 'invalid-config');
  return checked.ok ? parseLot(joinRows(checked.value.board), checked.value) : checked;
}

/** The same for every spelling of a board. Names count, since moves name them. */
export function configKey(config: Config<BoardText>, game: Versioned): Result<string>;
export function configKey(config: Config<BoardText>): Result<string>;
export function configKey(config: Config<BoardText>, game?: Versioned): Result<string> {
  const version = versionIn(VERSION, game);
  if (!version.ok) return version;
  const lot = readConfig(config);
  return lot.ok ? ok(canonicalJson(configOf(lot.value))) : lot;
}
