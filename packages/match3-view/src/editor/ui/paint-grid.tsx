// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot be laid over the board's picture
// biome-ignore-all lint/a11y/useFocusableInteractive: only the cells take the focus
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys of its cells
import { t } from '@lingui/core/macro';
import { joinPhrases, samePlace } from '@puzzle/three-kit';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Place } from '../../rules-types';
import type { Brush } from '../draft/brush';
import { boardOf } from '../draft/draft';
import { Stroke } from '../draft/stroke';
import { eraser } from '../draft/tools';
import type { Editor } from '../editor';
import { findingInWords } from './review-words';
import { cellName } from './token-things';

const STEPS: Record<string, Place | undefined> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const RIGHT_BUTTON = 2;

const clamp = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** Takes touches, clicks and keys over a draft's picture, names each cell, and rings those with a problem. */
export function PaintGrid({ editor, brush }: { editor: Editor; brush: Brush }): VNode {
  const { draft, view } = editor;
  const board = boardOf(draft);
  const [rows, cols] = [board.length, board[0].length];
  const grid = useRef<HTMLDivElement>(null);
  /** `owner` is a pointer's id, or nothing for the keys. */
  const held = useRef<{ stroke: Stroke; owner?: number } | undefined>(undefined);
  const [focused, setFocused] = useState({ row: 0, col: 0 });
  const onBoard = ({ row, col }: Place): Place => ({ row: clamp(row, rows), col: clamp(col, cols) });
  const cursor = onBoard(focused);

  const commit = (stroke: Stroke): void => {
    if (editor.change(stroke.draft, stroke)) view.app.kit.sound.play('select');
  };
  const begin = (at: Place, using: Brush): Stroke => {
    const stroke = new Stroke(editor.draft, using, at);
    commit(stroke);
    return stroke;
  };
  const extend = (to: Place): void => {
    const stroke = held.current?.stroke;
    // Undo, or another tab, may have changed the level under the finger.
    if (!stroke || JSON.stringify(stroke.draft) !== JSON.stringify(editor.draft)) return;
    stroke.moveTo(to);
    commit(stroke);
  };
  const focus = ({ row, col }: Place): void =>
    grid.current?.querySelectorAll<HTMLElement>('[role=gridcell]')[row * cols + col].focus();
  const cellUnder = ({ clientX, clientY }: PointerEvent): Place => {
    const { left, top, width, height } = (grid.current as HTMLElement).getBoundingClientRect();
    return { row: Math.floor(((clientY - top) / height) * rows), col: Math.floor(((clientX - left) / width) * cols) };
  };
  const release = ({ pointerId }: PointerEvent): void => {
    if (held.current?.owner === pointerId) held.current = undefined;
  };

  function pressKey(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const step = STEPS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!step || !shiftKey) held.current = undefined;
    if (step) {
      const next = onBoard({ row: cursor.row + step.row, col: cursor.col + step.col });
      if (shiftKey) held.current ??= { stroke: begin(cursor, brush) };
      extend(next);
      focus(next);
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) begin(cursor, brush);
    } else if (key === 'Delete' || key === 'Backspace') begin(cursor, eraser);
    else return;
    event.preventDefault();
  }

  const { findings } = editor.reviewer.current.value;
  return (
    <div
      ref={grid}
      class="paint-grid"
      role="grid"
      aria-label={t`Your board`}
      aria-description={t`Keys: arrows to look, Enter to paint, Shift and an arrow to paint a line, Delete to erase.`}
      onPointerDown={(event) => {
        if (held.current?.owner !== undefined && !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        const using = event.button === RIGHT_BUTTON ? eraser : brush;
        held.current = { stroke: begin(onBoard(cellUnder(event)), using), owner: event.pointerId };
      }}
      onPointerMove={(event) => {
        const at = cellUnder(event);
        if (held.current?.owner === event.pointerId && samePlace(at, onBoard(at))) extend(at);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={pressKey}
    >
      {board.map((tokens, row) => (
        <div key={row} role="row">
          {tokens.map((token, col) => {
            const at = { row, col };
            const finding = findings.find(({ cells }) => cells.some((cell) => samePlace(cell, at)));
            const name = cellName(view.theme, token, draft.config.firing === 'tap');
            return (
              <div
                key={col}
                role="gridcell"
                tabIndex={samePlace(at, cursor) ? 0 : -1}
                aria-label={joinPhrases([name, finding && findingInWords(editor, finding)])}
                data-problem={finding?.severity}
                onFocus={() => setFocused(at)}
                // A screen reader clicks with no count, and with no pointer before it.
                onClick={(event) => event.detail === 0 && begin(at, brush)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
