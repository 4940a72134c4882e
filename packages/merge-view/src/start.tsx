import { msg } from '@lingui/core/macro';
import { mountGame } from '@puzzle/three-kit/ui';
import { MergeBoard } from './board/board-view';
import { MergeControls } from './play/controls';
import { openMerge } from './play/game';
import { mirrorCells } from './play/speech';
import type { Theme } from './theme';
import { Dock, Hud } from './ui/hud';
import { Banner, Overlay } from './ui/overlay';

/** Runs a whole place-and-merge game on this page. */
export async function startMerge(theme: Theme): Promise<void> {
  const app = await openMerge(theme);
  if (!app) return;
  const board = new MergeBoard(app, theme);
  const view = { app, board, theme };
  await mountGame(app, {
    board,
    controls: new MergeControls(app, board),
    mirror: {
      label: msg`City. Choose an empty tile for the next building.`,
      cells: (state) => mirrorCells(theme, state),
    },
    hud: <Hud view={view} />,
    dock: <Dock view={view} />,
    overlay: <Overlay view={view} />,
    banner: <Banner view={view} />,
    laterScreens: async () => (await import('./ui/screens')).screensOf(view),
  });
}
