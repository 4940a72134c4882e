import type { Problem } from '@puzzle/match3-core';
import type { Place } from '../../rules-types';

/** Something wrong with a draft: a problem from the core's `check`, or a reason why the level cannot start. */
export interface Finding {
  readonly code:
    | Exclude<Problem['code'], 'shared-id'>
    | 'no-goal'
    | 'ready-match'
    | 'unpaired-teleporter'
    | 'teleporter-loop'
    | 'clash'
    | 'too-slow';
  readonly severity: Problem['severity'];
  readonly cells: readonly Place[];
  /** The position of the goal that it is about. */
  readonly goal?: number;
}

export const errorOn = (code: Finding['code'], cells: readonly Place[] = []): Finding => ({
  code,
  severity: 'error',
  cells,
});
