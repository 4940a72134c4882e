import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { EditorButton } from '@puzzle/three-kit/editor';
import { HelpDialog, LevelMap, Menu, type ScreenTable, SettingsDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { ISOMETRIC } from '../picture/camera';
import { readLevels } from '../play/levels';
import { movesInWords } from '../play/speech';
import { isPerfect } from '../play/stars';
import type { View } from './view';

function Levels({ view: { app, theme } }: { view: View }): VNode {
  const { kit, campaign } = app;
  const levels = readLevels(theme.levels);
  const bestOf = (index: number) => kit.progress.best(levels[index].id)?.game ?? { score: 0, aids: [] };
  return (
    <LevelMap
      campaign={campaign}
      chapters={theme.chapters.map((chapter) => ({
        ...chapter,
        name: translate(chapter.name),
        scenery: [],
      }))}
      current={app.index < 0 ? campaign.next() : app.index}
      bestOf={(index) => movesInWords(bestOf(index).score)}
      crownOf={(index) =>
        isPerfect(bestOf(index).score, levels[index].optimum, bestOf(index).aids) ? t`Perfect` : undefined
      }
      onPick={(index) => app.open(levels[index].id)}
    />
  );
}

function Home({ view: { app, board, theme } }: { view: View }): VNode {
  const art = (
    <>
      {theme.logo}
      <img src={board.picture.pictures.cover(board.chapter)} alt="" />
    </>
  );
  return (
    <Menu art={art} campaign={app.campaign} onContinue={() => app.leaveMenu()}>
      <EditorButton />
    </Menu>
  );
}

/** The menu, and the dialogs that it leads to. */
export const menusOf = (view: View): ScreenTable => ({
  menu: () => <Home view={view} />,
  levels: () => <Levels view={view} />,
  settings: () => <SettingsDialog switches={[{ name: ISOMETRIC, label: t`Isometric view` }]} />,
  help: () => (
    <HelpDialog lessons={view.board.lessons.metSoFar(view.app.state)}>
      <p>
        {t`Three stars: within 10% of the fewest moves possible, with no hint. Two stars: within 50% or three moves, whichever is more.`}
      </p>
      <p>{t`The stars under your moves are the most that you can still win. A vehicle that you slide straight back costs no move.`}</p>
      <p>{t`Keys: arrows to look, Enter to tap, Shift and an arrow to slide.`}</p>
    </HelpDialog>
  ),
});
