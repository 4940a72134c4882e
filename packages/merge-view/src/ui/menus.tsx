import { t } from '@lingui/core/macro';
import {
  Button,
  Dialog,
  Figures,
  formatNumber,
  HelpDialog,
  Menu,
  type ScreenTable,
  SettingsDialog,
} from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { statisticsOf } from '../play/game';
import { lessonsUpTo } from '../play/lessons';
import { isVisit, OWN_CITY } from '../play/levels';
import { tierName } from '../play/speech';
import type { View } from './view';

function Home({ view: { app, board, theme } }: { view: View }): VNode {
  const art = (
    <>
      {theme.logo}
      <img src={board.picture.pictures.city(theme.cover)} alt="" />
    </>
  );
  return (
    <Menu art={art} onContinue={() => app.leaveMenu()}>
      {isVisit(app.deal) ? (
        <Button icon="home" label={t`My City`} onPress={() => app.open(OWN_CITY.id)} />
      ) : (
        <Button icon="plus" label={t`New City`} onPress={() => app.turns.askToRestart()} />
      )}
      <Button icon="chart" label={t`Statistics`} onPress={() => app.kit.show('statistics')} />
    </Menu>
  );
}

function Statistics({ view: { app, board, theme } }: { view: View }): VNode {
  const { population, tier, chain } = statisticsOf(app);
  const building = tier && tierName(theme, tier);
  return (
    <Dialog title={t`Statistics`} class="statistics">
      <img src={board.picture.pictures.building(Math.max(1, tier))} alt="" />
      <Figures
        of={{
          [t`Best population`]: formatNumber(population),
          [t`Highest tier`]: tier ? t`${tier}: ${building}` : '–',
          [t`Longest chain`]: `×${formatNumber(chain)}`,
          [t`Cities built`]: formatNumber(app.kit.progress.total('cities')),
        }}
      />
    </Dialog>
  );
}

const Help = ({ view: { app, board, theme } }: { view: View }): VNode => (
  <HelpDialog lessons={lessonsUpTo(theme, board.picture.pictures, app.state, statisticsOf(app).tier)}>
    <p>
      {t`Tap an empty tile to build, or hold to see what would merge. The new building rises where you built last, and may merge again.`}
    </p>
    <p>{t`A green mark is an empty tile behind a building. Tap it to look behind, and tap again to build there.`}</p>
    <p>{t`Chains and new kinds of building earn jokers, which buy any building. The game ends when the board is full.`}</p>
  </HelpDialog>
);

/** The menu, and the dialogs that it leads to. */
export const menusOf = (view: View): ScreenTable => ({
  menu: () => <Home view={view} />,
  statistics: () => <Statistics view={view} />,
  help: () => <Help view={view} />,
  settings: () => <SettingsDialog />,
});
