import { canonicalJson, ok, type Result, type Versioned, validate, versionIn } from '@puzzle/engine';
import * as z from 'zod/mini';
import { gridOf, type Lot } from './lot';
import { parseLot } from './parse-lot';
import { VERSION } from './stamp';

export interface Config {
  /** One line, or a line a row: capitals for vehicles, `x` for a wall, `.` for empty. The hero is `X`, else `A`. */
  readonly board: string;
}

const configSchema = z.strictObject({ board: z.string() });

export function readConfig(config: Config): Result<Lot> {
  const checked = validate(configSchema, config, 'config', 'invalid-config');
  return checked.ok ? parseLot(checked.value.board) : checked;
}

/** The same for every spelling of a board. Letters count, since moves name them. */
export function configKey(config: Config, game: Versioned): Result<string>;
export function configKey(config: Config): Result<string>;
export function configKey(config: Config, game?: Versioned): Result<string> {
  const version = versionIn(VERSION, game);
  if (!version.ok) return version;
  const lot = readConfig(config);
  return lot.ok ? ok(canonicalJson({ board: gridOf(lot.value) })) : lot;
}
