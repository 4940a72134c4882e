import { t } from '@lingui/core/macro';
import { EditorButton } from '@puzzle/three-kit/editor';
import { HelpDialog, Menu, type ScreenTable, SettingsDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { TownButton, townScreensOf } from '../map/entry';
import { ISOMETRIC } from '../picture/camera';
import type { View } from './view';

function Home({ view }: { view: View }): VNode {
  const { app, board, theme } = view;
  const art = (
    <>
      {theme.logo}
      <img src={board.picture.pictures.cover(board.chapter)} alt="" />
    </>
  );
  return (
    <Menu art={art} onContinue={() => app.leaveMenu()}>
      <TownButton view={view} />
      <EditorButton />
    </Menu>
  );
}

/** The menu, and the dialogs that it leads to. */
export const menusOf = (view: View): ScreenTable => ({
  menu: () => <Home view={view} />,
  ...townScreensOf(view),
  settings: () => <SettingsDialog switches={[{ name: ISOMETRIC, label: t`Isometric view` }]} />,
  help: () => (
    <HelpDialog lessons={view.board.lessons.metSoFar(view.app.state)}>
      <p>
        {t`Three stars: within 10% of the fewest moves possible, with no hint. Two stars: within 50% or three moves, whichever is more.`}
      </p>
      <p>{t`The stars under your moves are the most that you can still win. A vehicle that you slide straight back costs no move.`}</p>
      <p class="for-keyboards">{t`Keys: arrows to look, Enter to tap, Shift and an arrow to slide.`}</p>
    </HelpDialog>
  ),
});
