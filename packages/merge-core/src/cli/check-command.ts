import { parseArgs } from 'node:util';
import { unwrap } from '@puzzle/engine';
import { checkLevels, LEVEL_FLAGS, readLevels } from '@puzzle/engine/pack-cli';
import { checkLevel } from '../tools/check-level';
import { parseLevels } from './parse-levels';

export async function checkCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: LEVEL_FLAGS, allowPositionals: true });
  const entries = await readLevels(positionals, values.level, parseLevels);
  checkLevels(entries, (config) => unwrap(checkLevel(config)), values.json);
}
