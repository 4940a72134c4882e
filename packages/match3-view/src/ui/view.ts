import type { ReadonlySignal } from '@preact/signals';
import type { Match3Board } from '../board/board-view';
import type { Match3App } from '../play/game';
import type { Theme } from '../theme';
import type { Extras } from './extras';

/** What the HUD and the dialogs read. */
export interface View {
  readonly app: Match3App;
  readonly board: Match3Board;
  readonly theme: Theme;
  /** Nothing until they have been downloaded. */
  readonly extras: ReadonlySignal<Extras | undefined>;
}
