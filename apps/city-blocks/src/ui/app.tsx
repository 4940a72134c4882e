import { RULES } from '@puzzle/merge-core';
import { CaptionLayer, formatNumber, Hand, Mirror, Page } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { City } from '../play/city';
import { easyCell } from '../play/first-steps';
import { mirrorCells } from '../play/words';
import { tierOf } from '../tiers';
import { Dock, Hud } from './hud';
import { screensOf } from './screens';

/** Leads someone who has never merged. */
function Guide({ game }: { game: City }): VNode | null {
  const cell = !game.kit.progress.peak('chain') && !game.kit.screen && easyCell(game.state);
  if (!cell) return null;
  return (
    <>
      <p class="banner">Put three alike side by side to merge them</p>
      <Hand key={game.state.placements} from={game.view.grid.touchPoint(cell)} />
    </>
  );
}

function Unveiling({ game }: { game: City }): VNode | null {
  const tier = game.view.unveiled.value;
  if (!tier) return null;
  return (
    <p key={tier} class="banner unveiling" aria-hidden="true">
      <img src={game.view.pictures.building(tier)} alt="" />
      <span>
        <small>New building!</small>
        <b>{tierOf(tier).name}</b>
        <small>{formatNumber(game.state.settings.populations[tier - 1])} people, +1 joker</small>
      </span>
    </p>
  );
}

const Board = ({ game }: { game: City }): VNode => (
  <Mirror
    rules={RULES}
    label="City. Choose an empty tile for the next building."
    grid={game.view.grid}
    cells={mirrorCells(game.state)}
    busy={game.playing.value > 0}
    onActivate={(cell) => game.tap(cell)}
    onFocusCell={(cell) => game.aim(cell)}
  />
);

export const App = ({ game }: { game: City }): VNode => (
  <Page hud={<Hud game={game} />} dock={<Dock game={game} />} screens={screensOf(game)} community={game.community}>
    <Board game={game} />
    <CaptionLayer captions={game.view.captions} />
    <Guide game={game} />
    <Unveiling game={game} />
  </Page>
);
