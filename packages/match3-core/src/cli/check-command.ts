import { parseArgs } from 'node:util';
import { unwrap } from '@puzzle/engine';
import { checkLevels } from '@puzzle/engine/pack-cli';
import { checkLevelWith } from '../tools/check-level';
import { loadMechanics } from './load-modules';
import { readEntries, SHARED_FLAGS } from './read-entries';

export async function checkCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: SHARED_FLAGS, allowPositionals: true });
  const mechanics = await loadMechanics(values.rules);
  const entries = await readEntries(positionals, values.level, mechanics);
  checkLevels(entries, (config) => unwrap(checkLevelWith(mechanics, config)), values.json);
}
