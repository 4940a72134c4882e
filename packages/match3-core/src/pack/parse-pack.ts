import { invalidPack, ok, type Result, readPack } from '@puzzle/engine';
import type { OpenConfig } from '../config/config';
import { configSchema } from '../config/config-schema';
import { type Available, readLevel } from '../config/read-level';
import { chooseRoster } from '../plug-in/roster';
import type { Pack, PackLevel } from './pack';

function withDefaults(defaults: OpenConfig, own: OpenConfig): OpenConfig {
  const merged = { ...defaults, ...own };
  if (merged.scoring) merged.scoring = { ...defaults.scoring, ...own.scoring };
  if (merged.specials) merged.specials = { ...defaults.specials, ...own.specials };
  return merged;
}

function complete(available: Available, level: PackLevel<OpenConfig>, defaults: OpenConfig = {}): Result<OpenConfig> {
  if (level.stars && level.stars[0] > level.stars[1]) return invalidPack('stars must have the lower score first');
  const config = withDefaults(defaults, level.config);
  const read = readLevel(config, available);
  return read.ok ? ok(config) : read;
}

export const parsePackWith = (available: Available, text: string): Result<Pack<OpenConfig>> =>
  readPack<OpenConfig>(
    {
      config: configSchema(available),
      // The shape would call the goal of a missing plug-in unknown.
      precheck: (config) => chooseRoster(config?.mechanics, available),
      complete: (level, defaults) => complete(available, level, defaults),
    },
    text,
  );
