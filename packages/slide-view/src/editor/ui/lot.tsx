import { t } from '@lingui/core/macro';
import { type Place, RULES } from '@puzzle/slide-core';
import { Mirror } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mirrorCells } from '../../play/speech';
import { pieceAt } from '../draft/layout';
import type { Editor } from '../editor';
import { usePresses } from './use-presses';

function Remark({ editor }: { editor: Editor }): VNode {
  const { remark, placer, layout, levels } = editor;
  const carried = placer.carried.value;
  const { text, isUnseen } = remark.value ?? {};
  const standing = !levels.isStored
    ? t`Storage is full or blocked, so this is not saved.`
    : layout.pieces.length === 1 && t`Drag vehicles on, or press Harder.`;
  const removes = carried?.from && !carried.target && carried.from.id !== layout.hero;
  const shown = carried ? removes && t`Let go to remove it.` : (!isUnseen && text) || standing;
  return (
    <div class="remark" role="status">
      {shown && (
        <p key={shown} class="toast">
          {shown}
        </p>
      )}
      {isUnseen && <p class="unseen">{text}</p>}
    </div>
  );
}

/** The room in the editor's sheet through which the board is seen and touched, with its mirror for the keys. */
export function Lot({ editor }: { editor: Editor }): VNode {
  const { placer, view } = editor;
  const { stage } = view.app.kit;
  const [surface, space] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const focused = useRef<Place | undefined>(undefined);
  usePresses(surface, editor, (start) => placer.press(start));

  useLayoutEffect(() => {
    // The dialog opens after its children are in place, and has no size until then.
    queueMicrotask(() => space.current && stage.setSpace(space.current));
    // The game's tips are out of sight, and need no room.
    stage.keepClear(0);
    return () => {
      stage.setSpace(document.querySelector('.board-space') as Element);
      stage.keepClear(document.querySelector<HTMLElement>('.toasts')?.offsetHeight ?? 0);
    };
  }, [stage]);

  useLayoutEffect(() => {
    const press = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
      const piece = pieceAt(editor.layout, focused.current) ?? placer.selected;
      if (key.toLowerCase() === 'r') placer.turn(piece);
      if (key === 'Delete' || key === 'Backspace') placer.remove(piece);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [editor]);

  const cells = mirrorCells(view.theme, editor.state, placer.selected?.id);
  return (
    <div ref={surface} class="lot">
      <div ref={space} class="lot-space" />
      <Mirror
        rules={RULES}
        label={t`Your board. Enter places or selects, Shift and an arrow moves, R turns, and Delete removes.`}
        grid={view.board.picture.grid.value}
        cells={cells.map((row) => row.map((cell) => ({ ...cell, locked: false })))}
        busy={false}
        onActivate={(cell) => placer.tap(cell)}
        onPush={(cell, step) => placer.push(cell, step)}
        onFocusCell={(cell) => Object.assign(focused, { current: cell })}
      />
      <Remark editor={editor} />
    </div>
  );
}
