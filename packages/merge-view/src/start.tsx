import { msg } from '@lingui/core/macro';
import { mountGame } from '@puzzle/three-kit/ui';
import { MergeBoard } from './board/board-view';
import { MergeControls } from './play/controls';
import { openMerge } from './play/game';
import { mirrorCells } from './play/speech';
import type { Theme } from './theme';
import { Dock } from './ui/dock';
import { Hud } from './ui/hud';
import { Banner, Overlay } from './ui/overlay';
import { teach } from './ui/teach';

/** Runs a whole place-and-merge game on this page. */
export async function startMerge(theme: Theme): Promise<void> {
  const app = await openMerge(theme);
  if (!app) return;
  const board = new MergeBoard(app, theme);
  const controls = new MergeControls(app, board);
  const view = { app, board, controls, theme };
  teach(view);
  await mountGame(app, {
    board,
    controls,
    mirror: {
      label: msg`City. Choose an empty tile for the next building.`,
      cells: (state) => mirrorCells(theme, state, app.deal.landscape),
    },
    hud: <Hud view={view} />,
    dock: <Dock view={view} />,
    overlay: <Overlay view={view} />,
    banner: <Banner view={view} />,
    laterScreens: async () => {
      const [{ screensOf }, { art }] = await Promise.all([import('./ui/screens'), theme.menuArt()]);
      return screensOf(view, art);
    },
  });
}
