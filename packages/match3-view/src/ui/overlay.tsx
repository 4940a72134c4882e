import { CaptionLayer, Hand } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from './view';

/** On the page and not in the picture, so that it needs no frame while the picture is still. */
function Hint({ view: { app, board, extras } }: { view: View }): VNode | null {
  const move = board.picture.hint.value;
  if (!move || app.kit.screen || extras.value?.boosters.chosen.value) return null;
  const grid = board.picture.grid.value;
  const cells = [move.from, move.to, { ...move.from, col: move.from.col + 1 }];
  const [from, to, beside] = cells.map((cell) => grid.touchPoint(cell));
  const [a, b, c] = [from, to, beside].map((point) => app.kit.stage.toScreen(point));
  const side = c.x - a.x;
  const style = {
    left: `${(a.x + b.x) / 2}px`,
    top: `${(a.y + b.y) / 2}px`,
    width: `${Math.abs(a.x - b.x) + side}px`,
    height: `${Math.abs(a.y - b.y) + side}px`,
  };
  return (
    <>
      <div class="glint" style={style} />
      {board.guidesNewcomer && <Hand from={from} to={to} />}
    </>
  );
}

export const Overlay = ({ view }: { view: View }): VNode => (
  <>
    <Hint view={view} />
    <CaptionLayer captions={view.board.effects.captions} />
    {view.extras.value?.overlay}
  </>
);

export const Banner = ({ view }: { view: View }): VNode | undefined => view.extras.value?.prompt;
