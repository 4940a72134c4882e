import { RULES } from '@puzzle/slide-core';
import { Hand, Mirror, Page } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Controls } from '../play/controls';
import { middleOf } from '../play/lane';
import type { Parking } from '../play/parking';
import { mirrorCells, vehicleIn } from '../play/words';
import { Dock, Hud } from './hud';
import { screensOf } from './screens';

function Advice({ game }: { game: Parking }): VNode | null {
  const move = game.advice.value;
  const vehicle = vehicleIn(game.state, move?.piece);
  if (!move || !vehicle || game.kit.screen) return null;
  const grid = game.view.grid.value;
  const [from, to] = [0, move.by].map((slide) => grid.touchPoint(middleOf(vehicle, slide)));
  return <Hand key={`${move.piece}${move.by}`} from={from} to={to} />;
}

export const App = ({ game, controls }: { game: Parking; controls: Controls }): VNode => (
  <Page hud={<Hud game={game} />} dock={<Dock game={game} />} screens={screensOf(game)} community={game.community}>
    <Mirror
      rules={RULES}
      label="Car park. The exit is at the right end of the red racer’s row."
      grid={game.view.grid.value}
      cells={mirrorCells(game.state, game.selected.value)}
      busy={game.playing.value > 0}
      onActivate={(cell) => controls.tap(cell)}
      onPush={(cell, step) => controls.push(cell, step)}
    />
    <Advice game={game} />
  </Page>
);
