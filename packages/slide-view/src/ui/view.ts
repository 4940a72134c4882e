import type { SlideBoard } from '../board/board-view';
import type { SlideApp } from '../play/game';
import type { Theme } from '../theme';

/** What the HUD and the dialogs read. */
export interface View {
  readonly app: SlideApp;
  readonly board: SlideBoard;
  readonly theme: Theme;
}
