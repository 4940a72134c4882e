import { COLORS } from '@puzzle/match3-core';
import * as z from 'zod/mini';
import type { Looks } from '../../picture/theme-gaps';
import type { AdmitRules } from '../admit';
import { SIZES } from '../draft/board-text';
import { boardOf, colorOf, type Draft, MAX_GOALS } from '../draft/draft';
import { levelFields } from '../level-schema';

const schema = z.strictObject({
  ...levelFields,
  config: z.looseObject({ board: z.array(z.string()), colors: z.int() }),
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

/** The draft of one of My Levels, unless it is damaged. */
export function readStoredDraft(data: unknown, theme: Looks, rules: AdmitRules): Draft | undefined {
  const draft = schema.safeParse(data).data as Draft | undefined;
  const isSound = draft && rules.configKey({ ...draft.config, board: undefined }).ok && isEditable(draft, theme);
  return isSound ? draft : undefined;
}
