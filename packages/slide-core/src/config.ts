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
import { gridOf, type Lot } from './lot';
import { parseLot } from './parse-lot';
import { VERSION } from './stamp';

export interface Config<Board extends BoardText = string> {
  /** One line, or rows as text or a list: capitals for vehicles, `x` for a wall, `.` for empty. The hero is `X`, else `A`. */
  readonly board: Board;
}

const configSchema = z.strictObject({ board: boardTextSchema });

export function readConfig(config: Config<BoardText>): Result<Lot> {
  const checked = validate(configSchema, config, 'config', 'invalid-config');
  return checked.ok ? parseLot(joinRows(checked.value.board)) : checked;
}

/** The same for every spelling of a board. Letters count, since moves name them. */
export function configKey(config: Config<BoardText>, game: Versioned): Result<string>;
export function configKey(config: Config<BoardText>): Result<string>;
export function configKey(config: Config<BoardText>, game?: Versioned): Result<string> {
  const version = versionIn(VERSION, game);
  if (!version.ok) return version;
  const lot = readConfig(config);
  return lot.ok ? ok(canonicalJson({ board: gridOf(lot.value) })) : lot;
}
