import { invalidPack, ok, type Result, readPack } from '@puzzle/engine';
import type { OpenConfig } from './config/config';
import { readConfig } from './config/read-config';
import { configSchema } from './config/schema';

export interface PackLevel {
  /** Permanent, and unique in its pack. */
  readonly id: string;
  readonly name: string;
  /** Complete: the pack's defaults are merged in. */
  readonly config: OpenConfig;
  /** The most placements for two stars and for three. Any win is one. */
  readonly stars?: readonly [two: number, three: number];
  readonly tip?: string;
  /** Marks a level that is harder than those around it. It changes no rule. */
  readonly hard?: boolean;
}

export interface Pack {
  readonly name: string;
  readonly levels: readonly PackLevel[];
}

function complete({ stars, config: own }: PackLevel, defaults: OpenConfig | undefined): Result<OpenConfig> {
  if (stars && stars[0] < stars[1]) return invalidPack('stars count placements, so the greater must come first');
  const config = { ...defaults, ...own };
  const read = readConfig(config);
  return read.ok ? ok(config) : read;
}

/** Reads a pack's JSON text, and checks the config and board of every level. */
export const parsePack = (text: string): Result<Pack> => readPack({ config: configSchema, complete }, text);
