import { t } from '@lingui/core/macro';
import { COLORS } from '@puzzle/match3-core';
import { translate } from '@puzzle/three-kit';
import {
  Button,
  formatNumber,
  HelpDialog,
  LevelMap,
  Menu,
  type ScreenTable,
  SettingsDialog,
} from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { HINTS } from '../board/board-view';
import { chapterName, chaptersOf } from '../play/levels';
import type { MenuArt } from '../theme';
import type { View } from './view';

function Levels({ view: { app, board, theme }, lands }: { view: View; lands: readonly string[] }): VNode {
  const { kit, campaign } = app;
  const scenery = COLORS.slice(0, theme.gems.length).map((color) => board.picture.pictures.of(color));
  return (
    <LevelMap
      campaign={campaign}
      chapters={chaptersOf(theme.packs).map((chapter, index) => ({
        name: chapterName(chapter),
        levelCount: chapter.ids.length,
        color: lands[index % lands.length],
        scenery,
      }))}
      current={app.index < 0 ? campaign.next() : app.index}
      bestOf={(index) => formatNumber(kit.progress.bestScore(campaign.levels[index].id) ?? 0)}
      onPick={(index) => app.open(campaign.levels[index].id)}
    />
  );
}

function Home({ view: { app, board, theme }, logo }: { view: View; logo: VNode }): VNode {
  const { endless } = theme;
  const best = endless && app.kit.progress.bestScore(endless.id);
  const art = (
    <>
      <img src={board.picture.pictures.cover} alt="" />
      {logo}
    </>
  );
  return (
    <Menu art={art} campaign={app.campaign} onContinue={() => app.leaveMenu()}>
      {endless && (
        <Button icon="chart" label={translate(endless.name)} onPress={() => app.open(endless.id)}>
          {best !== undefined && <span class="star-total">{formatNumber(best)}</span>}
        </Button>
      )}
    </Menu>
  );
}

/** The menu, and the dialogs that it leads to. */
export const menusOf = (view: View, { logo, lands }: MenuArt): ScreenTable => ({
  menu: () => <Home view={view} logo={logo} />,
  levels: () => <Levels view={view} lands={lands()} />,
  settings: () => <SettingsDialog switches={[{ name: HINTS, label: t`Hints`, byDefault: true }]} />,
  help: () => (
    <HelpDialog lessons={view.board.lessons.metSoFar(view.app.state)}>
      <p>{t`Meet every target before the moves run out. Swap two specials together for a bigger blast.`}</p>
      <p>{t`Keys: arrows to look, Enter to tap, Shift and an arrow to swap.`}</p>
    </HelpDialog>
  ),
});
