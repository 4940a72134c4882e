import { mountGame } from '@puzzle/three-kit/ui';
import { SlideBoard } from './board/board-view';
import { leaveBoardName } from './play/board-link';
import { SlideControls } from './play/controls';
import { openSlide } from './play/game';
import { mirrorCells } from './play/speech';
import type { Theme } from './theme';
import { Dock, Hud } from './ui/hud';
import { Overlay } from './ui/overlay';

/** Runs a whole sliding-block game on this page. */
export async function startSlide(theme: Theme): Promise<void> {
  const app = await openSlide(theme);
  if (!app) return;
  app.session.onOpen(leaveBoardName);
  const board = new SlideBoard(app, theme);
  const view = { app, board, theme };
  await mountGame(app, {
    board,
    controls: new SlideControls(app, board, theme),
    mirror: { label: theme.board, cells: (state) => mirrorCells(theme, state, board.selected.value) },
    hud: <Hud view={view} />,
    dock: <Dock view={view} />,
    overlay: <Overlay view={view} />,
    laterScreens: async () => (await import('./ui/screens')).screensOf(view),
  });
}
