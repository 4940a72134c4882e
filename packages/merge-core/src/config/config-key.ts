import { canonicalJson, ok, type Result, type Versioned, versionIn } from '@puzzle/engine';
import { VERSION } from '../stamp';
import type { OpenConfig } from './config';
import { tokenOf } from './parse-board';
import { readConfig } from './read-config';

/** The same for configs that mean the same: defaults may be spelt out, the board spaced any way, and goals reordered. */
export function configKey(config: OpenConfig, game: Versioned): Result<string>;
export function configKey(config: OpenConfig): Result<string>;
export function configKey(config: OpenConfig, game?: Versioned): Result<string> {
  const version = versionIn(VERSION, game);
  if (!version.ok) return version;
  const setup = readConfig(config, version.value);
  if (!setup.ok) return setup;
  const { settings, kinds } = setup.value;
  const board = kinds.map((kind) => (kind ? tokenOf(kind) : 0)).join('');
  return ok(canonicalJson({ ...settings, board, goals: settings.goals?.map(canonicalJson).sort() }));
}
