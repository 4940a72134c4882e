import { COLORS } from '@puzzle/match3-core';
import { fail, ok, type Result } from '@puzzle/three-kit/rules';
import * as z from 'zod/mini';
import type { Looks } from '../../picture/theme-gaps';
import type { AdmitRules } from '../admit';
import { SIZES } from '../draft/board';
import { boardOf, colorOf, type Draft, MAX_GOALS } from '../draft/draft';
import { levelFields } from '../level-schema';

export const STORED_VERSION = 1;

/** One of My Levels. */
export interface StoredLevel {
  /** Also its id in an exported pack. */
  readonly id: string;
  /** Its place in the list, where the highest comes first. */
  readonly order: number;
  readonly draft: Draft;
}

const versionSchema = z.object({ version: z.int() });
const schema = z.object({
  id: z.string(),
  order: z.number(),
  draft: z.strictObject({ ...levelFields, config: z.looseObject({ board: z.array(z.string()), colors: z.int() }) }),
});

const isWithin = (count: number, [least, most]: readonly [number, number]): boolean => count >= least && count <= most;

/** A draft may break the rules, but it must be one that the editor can show. */
function isEditable(draft: Draft, theme: Looks): boolean {
  const board = boardOf(draft);
  const { colors, goals = [] } = draft.config;
  return (
    isWithin(board.length, SIZES.rows) &&
    board.every((row) => row.length === board[0].length && isWithin(row.length, SIZES.cols)) &&
    board.flat().every((token) => COLORS.indexOf(colorOf(token) ?? 'a') < theme.gems.length) &&
    colors <= theme.gems.length &&
    goals.length <= MAX_GOALS
  );
}

/** Reads the data of a vault's entry. */
export function readStoredLevel(data: unknown, theme: Looks, rules: AdmitRules): Result<StoredLevel> {
  const version = versionSchema.safeParse(data).data?.version ?? 0;
  if (version > STORED_VERSION) return fail('unsupported-version', `level.version is ${version}`);
  const level = schema.safeParse(data).data as StoredLevel | undefined;
  const isSound =
    level &&
    version === STORED_VERSION &&
    rules.configKey({ ...level.draft.config, board: undefined }).ok &&
    isEditable(level.draft, theme);
  return isSound ? ok(level) : fail('invalid-save', 'level is damaged');
}
