import { Button, Confirm, Dialog, Figures, formatNumber, HelpDialog, Menu, SettingsDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { City } from '../play/city';
import { TIERS, tierOf } from '../tiers';
import { JokerPicker } from './joker-picker';
import { Result } from './result';

const COVER = [
  [8, 7, 5, 3, 2],
  [7, 6, 4, 0, 1],
  [5, 4, 3, 2, 0],
  [3, 0, 2, 0, 1],
  [2, 1, 0, 1, 0],
];

function Home({ game }: { game: City }): VNode {
  const { kit, session } = game;
  const art = (
    <>
      <p class="logo">
        <span>City</span> <b>Blocks</b>
      </p>
      <img src={game.view.pictures.city(COVER)} alt="" />
    </>
  );
  return (
    <Menu art={art} onContinue={() => (session.game.outcome ? session.restart() : kit.showBoard())}>
      {game.isVisiting ? (
        <Button icon="home" label="My City" onPress={() => game.goHome()} />
      ) : (
        <Button icon="plus" label="New City" onPress={() => game.askForNewCity()} />
      )}
      <Button icon="chart" label="Statistics" onPress={() => kit.show('statistics')} />
    </Menu>
  );
}

function Statistics({ game }: { game: City }): VNode {
  const { progress } = game.kit;
  const tier = progress.peak('tier');
  return (
    <Dialog title="Statistics" class="statistics">
      <img src={game.view.pictures.building(Math.max(1, tier))} alt="" />
      <Figures
        of={{
          'Best population': formatNumber(progress.peak('population')),
          'Highest tier': tier ? `${tier}: ${tierOf(tier).name}` : '–',
          'Longest chain': `×${progress.peak('chain')}`,
          'Cities built': progress.total('cities'),
        }}
      />
    </Dialog>
  );
}

function Help({ game }: { game: City }): VNode {
  const lessons = TIERS.slice(0, Math.max(2, game.kit.progress.peak('tier'))).map(({ name }, index) => ({
    name,
    picture: game.view.pictures.building(index + 1),
    text: `Home to ${formatNumber(game.state.settings.populations[index])}. ${
      index + 1 < TIERS.length
        ? `Three side by side become: ${TIERS[index + 1].name}.`
        : 'Nothing is grander, so it never merges.'
    }`,
  }));
  return (
    <HelpDialog lessons={lessons}>
      <p>
        Tap an empty tile to build, or hold to see what would merge. The new building rises where you built last, and
        may merge again.
      </p>
      <p>Chains and new kinds of building earn jokers, which buy any building. The game ends when the board is full.</p>
    </HelpDialog>
  );
}

export const screensOf = (game: City): Record<string, () => VNode> => ({
  menu: () => <Home game={game} />,
  joker: () => <JokerPicker game={game} />,
  statistics: () => <Statistics game={game} />,
  help: () => <Help game={game} />,
  settings: () => <SettingsDialog />,
  result: () => <Result game={game} />,
  undo: () => (
    <Confirm
      title="Use Undo?"
      text="A city that uses Undo is marked, and is not ranked."
      action="Undo"
      onConfirm={() => game.undo()}
    />
  ),
  restart: () => (
    <Confirm
      title="Start a new city?"
      text={`Your city of ${formatNumber(game.state.score)} people will be lost.`}
      action="New City"
      onConfirm={() => game.session.restart()}
    />
  ),
});
