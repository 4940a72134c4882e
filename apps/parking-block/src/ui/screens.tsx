import { Confirm, HelpDialog, LevelMap, Menu, SettingsDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { Color } from 'three';
import { LEVELS_A_CHAPTER } from '../levels';
import { lessonsSoFar } from '../play/lessons';
import type { Parking } from '../play/parking';
import { countOf } from '../play/words';
import { isPerfect } from '../stars';
import { DISTRICTS } from '../view/districts';
import { ISOMETRIC } from '../view/viewpoint';
import { Result } from './result';

function Levels({ game }: { game: Parking }): VNode {
  const { kit, campaign, view } = game;
  const bestOf = (index: number) => kit.progress.best(campaign.levels[index].id)?.game ?? { score: 0, aids: [] };
  return (
    <LevelMap
      campaign={campaign}
      chapters={DISTRICTS.map((district) => ({
        name: district.name,
        levelCount: LEVELS_A_CHAPTER,
        color: new Color(district.ground).getStyle(),
        scenery: view.pictures.landmarks(district),
      }))}
      current={game.index < 0 ? campaign.next() : game.index}
      bestOf={(index) => countOf(bestOf(index).score, 'move')}
      crownOf={(index) =>
        isPerfect(bestOf(index).score, campaign.levels[index].optimum, bestOf(index).aids) ? 'Perfect' : undefined
      }
      onPick={(index) => game.open(index)}
    />
  );
}

function Home({ game }: { game: Parking }): VNode {
  const art = (
    <>
      <p class="logo">
        <span class="sign">P</span>
        <span>
          Parking <b>Block</b>
        </span>
      </p>
      <img src={game.view.pictures.cover(DISTRICTS[game.chapter])} alt="" />
    </>
  );
  const resume = (): void => (game.session.game.outcome ? game.openNext() : game.kit.showBoard());
  return <Menu art={art} campaign={game.campaign} onContinue={resume} />;
}

export const screensOf = (game: Parking): Record<string, () => VNode> => ({
  menu: () => <Home game={game} />,
  levels: () => <Levels game={game} />,
  result: () => <Result game={game} />,
  settings: () => <SettingsDialog switches={[{ name: ISOMETRIC, label: 'Isometric view' }]} />,
  help: () => (
    <HelpDialog lessons={lessonsSoFar(game.kit, game.view.pictures)}>
      <p>
        Three stars: within 10% of the optimum, with no hint. Two stars: within 50% or three moves, whichever is more.
      </p>
      <p>Keys: arrows to look, Enter to tap, Shift and an arrow to slide.</p>
    </HelpDialog>
  ),
  hint: () => (
    <Confirm
      title="Use a hint?"
      text="A daily solved with a hint keeps your streak, but is not ranked."
      action="Hint"
      onConfirm={() => {
        game.kit.showBoard();
        game.hint();
      }}
    />
  ),
  restart: () => (
    <Confirm
      title="Start again?"
      text={`Your ${countOf(game.state.moves, 'move')} on this board will be lost.`}
      action="Restart"
      onConfirm={() => game.session.restart()}
    />
  ),
});
