import { CaptionLayer, Hand } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from './view';

/** On the page and not in the picture, so that it needs no frame while the picture is still. */
function Hint({ view: { app, board } }: { view: View }): VNode | null {
  const move = board.picture.hint.value;
  if (!move || app.kit.screen) return null;
  const [from, to] = [move.from, move.to].map((cell) => board.picture.grid.value.touchPoint(cell));
  const [a, b] = [from, to].map((point) => app.kit.stage.toScreen(point));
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
      {board.guidesNewcomer && <Hand from={from} to={to} />}
    </>
  );
}

export const Overlay = ({ view }: { view: View }): VNode => (
  <>
    <Hint view={view} />
    <CaptionLayer captions={view.board.effects.captions} />
  </>
);
