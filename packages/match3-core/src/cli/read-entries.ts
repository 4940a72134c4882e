import { fail } from '@puzzle/engine';
import { type Entry as AnyEntry, LEVEL_FLAGS, readLevels } from '@puzzle/engine/pack-cli';
import type { OpenConfig } from '../config/config';
import type { Available } from '../config/read-level';
import { parsePackWith } from '../pack/parse-pack';

export type Entry = AnyEntry<OpenConfig>;

export const SHARED_FLAGS = { ...LEVEL_FLAGS, rules: { type: 'string', multiple: true } } as const;

/** The levels of the packs in order, or those of them that `--level` names. */
export const readEntries = (
  files: readonly string[],
  wanted: readonly string[] | undefined,
  available: Available,
): Promise<Entry[]> =>
  readLevels(files, wanted, (text) => {
    const pack = parsePackWith(available, text);
    if (pack.ok) return pack;
    return fail(pack.error.code, pack.error.message.replace('pass it to createRules', 'load it with --rules'));
  });
