import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type OpenConfig, type Pack, type PackLevel, type Result, unwrap } from '@puzzle/match3-core';
import { inPackOrder } from '../../three-kit/src/play/pack-order';
import { rules } from './shipped-rules';

/** The levels of the first release, from which all the dailies are drawn. */
export const FIRST_LEVELS = 60;

/** The packs in an app's `levels` folder, in the order that the game plays them. */
export const readPacks = (app: string): { file: string; parsed: Result<Pack<OpenConfig>> }[] =>
  inPackOrder(readdirSync(join(app, 'levels')))
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({ file, parsed: rules.parsePack(readFileSync(join(app, 'levels', file), 'utf8')) }));

export const readLevels = (app: string): PackLevel<OpenConfig>[] =>
  readPacks(app).flatMap(({ parsed }) => unwrap(parsed).levels);
