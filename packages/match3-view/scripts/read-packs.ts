import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Pack, parsePack, type Result } from '@puzzle/match3-core';
import { inPackOrder } from '../src/play/pack-order';

/** The packs in an app's `levels` folder, in the order that the game plays them. */
export const readPacks = (app: string): { file: string; parsed: Result<Pack> }[] =>
  inPackOrder(readdirSync(join(app, 'levels')))
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({ file, parsed: parsePack(readFileSync(join(app, 'levels', file), 'utf8')) }));
