import { t } from '@lingui/core/macro';
import { ChapterMap, type MapArt } from '@puzzle/three-kit/map';
import { Button, Dialog, Figures, formatNumber, Menu, type ScreenTable, SettingsDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { METROPOLIS_ID, OWN_CITY } from '../play/levels';
import { pieceName } from '../play/speech';
import { statisticsOf } from '../play/statistics';
import { Help } from './help';
import type { View } from './view';

function Home({ view: { app, board, theme } }: { view: View }): VNode {
  const art = (
    <>
      {theme.logo}
      <img src={board.picture.pictures.city(theme.cover)} alt="" />
    </>
  );
  return (
    <Menu art={art} campaign={app.campaign} onContinue={() => app.leaveMenu()}>
      <div class="menu-tiles">
        <Button icon="home" label={t`Classic`} onPress={() => app.open(OWN_CITY.id)} />
        <Button icon="cube" label={t`Metropolis`} onPress={() => app.open(METROPOLIS_ID)} />
        <Button icon="chart" label={t`Statistics`} onPress={() => app.kit.show('statistics')} />
      </div>
    </Menu>
  );
}

function Statistics({ view: { app, board, theme } }: { view: View }): VNode {
  const { kit, session, campaign } = app;
  const peak = statisticsOf(kit.progress, session.savedStates());
  const tier = peak('tier');
  const building = tier && pieceName(theme, tier);
  return (
    <Dialog title={t`Statistics`} class="statistics">
      <img src={board.picture.pictures.piece(Math.max(1, tier))} alt="" />
      <Figures
        of={{
          [t`Best population`]: formatNumber(peak('population')),
          [t`Highest tier`]: tier ? t`${tier}: ${building}` : '–',
          [t`Longest chain`]: `×${formatNumber(peak('chain'))}`,
          [t`Cities built`]: formatNumber(kit.progress.total('cities')),
          [t`Best Metropolis`]: formatNumber(peak('metropolis')),
          [t`Levels won`]: formatNumber(campaign.levels.length - campaign.unwon.length),
        }}
      />
    </Dialog>
  );
}

function Levels({ view: { app, board, theme }, art }: { view: View; art: MapArt }): VNode {
  const { kit, campaign, index } = app;
  return (
    <ChapterMap
      campaign={campaign}
      packs={theme.packs}
      art={art}
      current={index < 0 ? campaign.next() : index}
      marker={board.picture.pictures.piece(2)}
      onPick={(id) => app.open(id)}
      onReveal={() => kit.sound.play('unveil', 3)}
    />
  );
}

/** The menu, and the dialogs that it leads to. */
export const menusOf = (view: View, art: MapArt): ScreenTable => ({
  menu: () => <Home view={view} />,
  levels: () => <Levels view={view} art={art} />,
  statistics: () => <Statistics view={view} />,
  help: () => <Help view={view} />,
  settings: () => <SettingsDialog />,
});
