import type { Match3Board } from '../board/board-view';
import type { Match3App } from '../play/game';
import type { Theme } from '../theme';

/** What the HUD and the dialogs read. */
export interface View {
  readonly app: Match3App;
  readonly board: Match3Board;
  readonly theme: Theme;
}
