import { RULES } from '@puzzle/match3-core';
import { CaptionLayer, Hand, Mirror, Page } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Controls } from '../play/controls';
import type { Match3 } from '../play/match3';
import { mirrorCells } from '../play/words';
import { Dock, Hud } from './hud';
import { screensOf } from './screens';

/** On the page and not in the picture, so that it needs no frame while the picture is still. */
function Hint({ game }: { game: Match3 }): VNode | null {
  const move = game.view.hint.value;
  if (!move || game.kit.screen) return null;
  const [from, to] = [move.from, move.to].map((cell) => game.view.grid.value.touchPoint(cell));
  const [a, b] = [from, to].map((point) => game.kit.stage.toScreen(point));
  const side = Math.hypot(a.x - b.x, a.y - b.y);
  const style = {
    left: `${(a.x + b.x) / 2}px`,
    top: `${(a.y + b.y) / 2}px`,
    width: `${Math.abs(a.x - b.x) + side}px`,
    height: `${Math.abs(a.y - b.y) + side}px`,
  };
  return (
    <>
      <div class="glint" style={style} />
      {game.isNewcomer && <Hand from={from} to={to} />}
    </>
  );
}

const Board = ({ game, controls }: { game: Match3; controls: Controls }): VNode => (
  <Mirror
    rules={RULES}
    label="Board"
    grid={game.view.grid.value}
    cells={mirrorCells(game.theme, game.state, game.view.selected.value)}
    busy={game.busy.value}
    onActivate={(cell) => controls.tap(cell)}
    onPush={(cell, step) => controls.push(cell, step)}
  />
);

export const App = ({ game, controls }: { game: Match3; controls: Controls }): VNode => (
  <Page hud={<Hud game={game} />} dock={<Dock game={game} />} screens={screensOf(game)} community={game.community}>
    <Board game={game} controls={controls} />
    <Hint game={game} />
    <CaptionLayer captions={game.show.captions} />
  </Page>
);
