import type { GameState, Rules } from '@puzzle/engine';
import type { Progress } from '../saves/progress';
import type { Vault } from '../saves/vault';

/** Where a transfer is packed or opened. */
export interface Device {
  readonly vault: Vault;
  readonly progress: Progress;
  readonly rules: Rules<unknown, GameState, unknown, unknown>;
}
