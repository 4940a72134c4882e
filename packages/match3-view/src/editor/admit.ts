import type { PackLevel } from '@puzzle/match3-core';
import { fail, ok, type Result } from '@puzzle/three-kit/rules';
import { type Looks, themeGaps } from '../picture/theme-gaps';
import type { Config } from '../rules-types';
import { SIZES } from './draft/board-text';
import { boardOf, type Draft, draftOf, MAX_GOALS } from './draft/draft';
import { FIRST_SEED, playableConfig, type StartRules, startError } from './review/start-error';

export type AdmitRules = StartRules & { configKey(config: Config): Result<string> };

/** Why a level from outside is not let in. */
export type Refusal = 'damaged' | 'foreign' | 'too-big' | 'too-many-goals' | 'unplayable' | 'too-slow';

const refuse = (code: Refusal): Result<never> => fail(code, code);

/** Takes a level from a link or a file, if this game can show and play it. The error's code is a `Refusal`. */
export function admit(level: Omit<PackLevel<Config>, 'id'>, theme: Looks, rules: AdmitRules): Result<Draft> {
  // It reads the config and does not deal, which could take long on a large board.
  const read = rules.configKey(level.config);
  if (!read.ok) return refuse(read.error.code === 'missing-mechanic' ? 'foreign' : 'damaged');
  const draft = draftOf(level);
  const board = boardOf(draft);
  if (board.length > SIZES.rows[1] || board[0].length > SIZES.cols[1]) return refuse('too-big');
  if ((draft.config.goals?.length ?? 0) > MAX_GOALS) return refuse('too-many-goals');
  const error = startError(rules, playableConfig(draft), FIRST_SEED);
  if (error) return refuse(error === 'too-slow' ? error : 'unplayable');
  return themeGaps(theme, draft.config).length ? refuse('foreign') : ok(draft);
}
