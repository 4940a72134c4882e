import type { MergeBoard } from '../board/board-view';
import type { MergeControls } from '../play/controls';
import type { MergeApp } from '../play/game';
import type { Theme } from '../theme';

/** What the HUD and the dialogs read. */
export interface View {
  readonly app: MergeApp;
  readonly board: MergeBoard;
  readonly controls: MergeControls;
  readonly theme: Theme;
}
