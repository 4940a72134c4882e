import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { EditorButton } from '@puzzle/three-kit/editor';
import { Button, formatNumber, Menu, type ScreenTable, SettingsDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { HINTS } from '../board/board-view';
import { WorldMap } from '../map/world-map';
import { relaxedId, TIMED_ID } from '../play/modes';
import type { MenuArt } from '../theme';
import { Help } from './help';
import type { View } from './view';

function Home({ view, logo }: { view: View; logo: VNode }): VNode {
  const { app, board, theme } = view;
  const { endless } = theme;
  const bestIn = (id: string): VNode | null => {
    const best = app.kit.progress.bestScore(id);
    return best === undefined ? null : <small class="mode-best">{formatNumber(best)}</small>;
  };
  const art = (
    <>
      <img src={board.picture.pictures.cover} alt="" />
      {logo}
    </>
  );
  return (
    <Menu art={art} campaign={app.campaign} onContinue={() => app.leaveMenu()}>
      <div class="menu-tiles modes">
        {endless && (
          <Button icon="chart" label={translate(endless.name)} onPress={() => app.open(endless.id)}>
            {bestIn(endless.id)}
          </Button>
        )}
        <Button icon="clock" label={t`Two Minutes`} onPress={() => app.open(TIMED_ID)}>
          {bestIn(TIMED_ID)}
        </Button>
        <Button icon="endless" label={t`Relaxed`} onPress={() => app.kit.show('relaxed')} />
        <EditorButton />
      </div>
    </Menu>
  );
}

/** The menu, and the dialogs that it leads to. */
export const menusOf = (view: View, art: MenuArt): ScreenTable => ({
  menu: () => <Home view={view} logo={art.logo} />,
  levels: () => <WorldMap view={view} art={art} onPick={(id) => view.app.open(id)} />,
  relaxed: () => <WorldMap view={view} art={art} title={t`Relaxed`} onPick={(id) => view.app.open(relaxedId(id))} />,
  settings: () => <SettingsDialog switches={[{ name: HINTS, label: t`Hints`, byDefault: true }]} />,
  help: () => <Help view={view} />,
});
