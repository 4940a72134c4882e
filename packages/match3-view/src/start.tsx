import { msg } from '@lingui/core/macro';
import { OnDemand } from '@puzzle/three-kit';
import { mountGame } from '@puzzle/three-kit/ui';
import { Match3Board } from './board/board-view';
import { FIRST_FRAMES_MS } from './first-frames';
import { Match3Controls } from './play/controls';
import { openMatch3 } from './play/game';
import { mirrorCells } from './play/speech';
import type { Theme } from './theme';
import { Dock, Hud } from './ui/hud';
import { Banner, Overlay } from './ui/overlay';

/** Runs a whole match-3 game on this page. */
export async function startMatch3(theme: Theme): Promise<void> {
  const app = await openMatch3(theme);
  if (!app) return;
  const board = new Match3Board(app, theme);
  const extras = new OnDemand(async () => {
    const [{ extrasOf }, { boosterLooks }] = await Promise.all([import('./ui/extras'), theme.boosterLooks()]);
    return extrasOf(app, board, theme, boosterLooks);
  }, app.kit.lifetime);
  const view = { app, board, theme, extras: extras.loaded };
  await mountGame(app, {
    board,
    controls: new Match3Controls(view),
    mirror: { label: msg`Board`, cells: (state) => mirrorCells(theme, state, board.picture.selected.value) },
    hud: <Hud view={view} />,
    dock: <Dock view={view} />,
    overlay: <Overlay view={view} />,
    banner: <Banner view={view} />,
    laterScreens: async () => {
      const [{ screensOf }, art] = await Promise.all([import('./ui/screens'), theme.menuArt(), extras.load()]);
      return screensOf(view, art);
    },
  });
  requestAnimationFrame(() => setTimeout(() => extras.load(), FIRST_FRAMES_MS));
}
