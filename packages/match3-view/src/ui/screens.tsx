import { COLORS } from '@puzzle/match3-core';
import { Button, Confirm, formatNumber, HelpDialog, LevelMap, Menu, SettingsDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { HINTS, type Match3 } from '../play/match3';
import { Result } from './result';

function Levels({ game }: { game: Match3 }): VNode {
  const { kit, campaign, theme, view } = game;
  const scenery = COLORS.slice(0, theme.gems.length).map((color) => view.pictures.of(color));
  return (
    <LevelMap
      campaign={campaign}
      chapters={game.packs.map(({ name, levels }, chapter) => ({
        name,
        levelCount: levels.length,
        color: theme.lands[chapter % theme.lands.length],
        scenery,
      }))}
      current={game.index < 0 ? campaign.next() : game.index}
      bestOf={(index) => formatNumber(kit.progress.best(campaign.levels[index].id)?.game.score ?? 0)}
      onPick={(index) => game.open(campaign.levels[index])}
    />
  );
}

function Home({ game }: { game: Match3 }): VNode {
  const { kit, endless } = game;
  const best = endless && kit.progress.best(endless.id)?.game.score;
  const art = (
    <>
      <img src={game.view.pictures.cover} alt="" />
      {game.theme.logo}
    </>
  );
  return (
    <Menu
      art={art}
      campaign={game.campaign}
      onContinue={() => (game.session.game.outcome ? game.carryOn() : kit.showBoard())}
    >
      {endless && (
        <Button icon="chart" label={endless.name} onPress={() => game.open(endless)}>
          {best !== undefined && <span class="star-total">{formatNumber(best)}</span>}
        </Button>
      )}
    </Menu>
  );
}

export const screensOf = (game: Match3): Record<string, () => VNode> => ({
  menu: () => <Home game={game} />,
  levels: () => <Levels game={game} />,
  result: () => <Result game={game} />,
  settings: () => <SettingsDialog switches={[{ name: HINTS, label: 'Hints', byDefault: true }]} />,
  help: () => (
    <HelpDialog lessons={game.teacher.lessons}>
      <p>Meet every target before the moves run out. Swap two specials together for a bigger blast.</p>
      <p>Keys: arrows to look, Enter to tap, Shift and an arrow to swap.</p>
    </HelpDialog>
  ),
  restart: () => (
    <Confirm
      title="Start again?"
      text={`Your ${formatNumber(game.state.score)} points on this board will be lost.`}
      action="Restart"
      onConfirm={() => game.session.restart()}
    />
  ),
});
