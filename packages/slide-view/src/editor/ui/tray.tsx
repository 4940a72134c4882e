import { msg, t } from '@lingui/core/macro';
import { type Message, translate } from '@puzzle/three-kit';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { freeNames, newPiece } from '../draft/edits';
import { extentOf, type Shape, WALL } from '../draft/layout';
import type { Editor } from '../editor';
import type { PiecePictures } from '../picture/piece-pictures';
import { PieceImage } from './small-board';
import { usePresses } from './use-presses';

const SHAPES: readonly (readonly [Message, Shape])[] = [
  [msg`Car, across`, { length: 2, axis: 'horizontal' }],
  [msg`Car, up and down`, { length: 2, axis: 'vertical' }],
  [msg`Truck, across`, { length: 3, axis: 'horizontal' }],
  [msg`Truck, up and down`, { length: 3, axis: 'vertical' }],
  [msg`Wall`, WALL],
];

interface TrayProps {
  readonly editor: Editor;
  readonly pictures: PiecePictures;
}

function Bay({ editor, pictures, label, shape }: TrayProps & { label: string; shape: Shape }): VNode {
  const { placer, layout } = editor;
  const element = useRef<HTMLButtonElement>(null);
  const wasDragged = useRef(false);
  usePresses(element, editor, (start) => {
    const press = placer.pressTray(start, shape);
    return {
      ...press,
      release(place): void {
        wasDragged.current = Boolean(placer.carried.peek()?.target);
        press.release(place);
      },
    };
  });
  const piece = newPiece(layout, shape);
  // The next vehicle's picture is drawn ahead, so that the bay is never seen empty.
  pictures.of({ ...piece, id: freeNames(layout)[1] }, layout.hero);
  const [{ row, col }, side] = [extentOf(shape), 0.7 + 0.75 * shape.length];
  return (
    <button
      ref={element}
      type="button"
      class="bay"
      aria-label={label}
      title={label}
      aria-pressed={placer.tool.value === shape}
      onClick={({ detail }) => {
        // A mouse's drag ends in a click on the element that it began on.
        if (detail > 0 && wasDragged.current) return;
        placer.choose(shape);
        editor.view.app.kit.sound.play('click');
      }}
    >
      <svg viewBox={`${(col - side) / 2} ${(row - side) / 2} ${side} ${side}`} aria-hidden="true">
        <PieceImage piece={piece} url={pictures.of(piece, layout.hero)} />
      </svg>
    </button>
  );
}

/** The pieces that can be added, each in a parking bay. */
export const Tray = (props: TrayProps): VNode => (
  <fieldset class="tray" aria-label={t`Pieces to add`}>
    {SHAPES.map(([label, shape], index) => (
      <Bay key={index} {...props} label={translate(label)} shape={shape} />
    ))}
  </fieldset>
);
