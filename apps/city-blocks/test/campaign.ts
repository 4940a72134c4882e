import { readdirSync, readFileSync } from 'node:fs';
import { parsePack, unwrap } from '@puzzle/merge-core';

const FOLDER = new URL('../levels/', import.meta.url);

export const PACKS = readdirSync(FOLDER)
  .sort()
  .map((file) => unwrap(parsePack(readFileSync(new URL(file, FOLDER), 'utf8'))));

export const LEVELS = PACKS.flatMap(({ levels }) => levels);
