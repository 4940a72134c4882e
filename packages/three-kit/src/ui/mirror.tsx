// biome-ignore-all lint/a11y/useSemanticElements: cells are placed one by one, which strips a table of its meaning in some browsers
// biome-ignore-all lint/a11y/useFocusableInteractive: cells take the focus, and rows do not
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type CellGrid, type Place, samePlace } from '../board/cell-grid';
import { useKit } from './context';

export interface MirrorCell {
  /** A short token for what stands here; empty for nothing. */
  readonly piece: string;
  readonly label: string;
  readonly locked?: boolean;
  readonly selected?: boolean;
}

export interface MirrorProps {
  /** The core's `RULES`. */
  readonly rules: string;
  readonly label: string;
  readonly grid: CellGrid;
  readonly cells: readonly (readonly MirrorCell[])[];
  readonly busy: boolean;
  /** The same as a tap on the cell. */
  readonly onActivate: (place: Place) => void;
  /** Shift with an arrow. Returns whether the piece went that way, so that the focus follows it. */
  readonly onPush?: (place: Place, step: Place) => boolean;
  readonly onFocusCell?: (place: Place | undefined) => void;
}

const STEPS: Record<string, Place | undefined> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

const labelOf = (content: string, row: number, column: number): string => t`${content}, row ${row}, column ${column}`;

/** The board for keyboards and screen readers, laid over its picture. Pointers go through it. */
export function Mirror({ rules, label, grid, cells, busy, onActivate, onPush, onFocusCell }: MirrorProps): VNode {
  const { stage } = useKit();
  const element = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState<Place>({ row: 0, col: 0 });
  const tabStop = grid.cellAt(lastFocused) ?? { row: 0, col: 0 };

  useEffect(() => {
    const enter = ({ key }: KeyboardEvent): void => {
      if (!STEPS[key] || element.current?.contains(document.activeElement)) return;
      element.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    };
    addEventListener('keydown', enter);
    return () => removeEventListener('keydown', enter);
  }, []);

  const press = (event: KeyboardEvent, place: Place): void => {
    const step = STEPS[event.key];
    const activates = event.key === 'Enter' || event.key === ' ';
    if ((!step && !activates) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (activates && !event.repeat) onActivate(place);
    if (!step || (event.shiftKey && onPush && !onPush(place, step))) return;
    const next = `[data-row="${place.row + step.row}"][data-col="${place.col + step.col}"]`;
    element.current?.querySelector<HTMLElement>(next)?.focus();
  };

  const boxOf = ({ row, col }: Place): Record<string, string> => {
    const { x, y } = stage.toScreen(grid.touchPoint({ row, col }));
    const beside = stage.toScreen(grid.touchPoint({ row, col: col + 1 }));
    const side = Math.hypot(beside.x - x, beside.y - y) * 0.92;
    return { left: `${x - side / 2}px`, top: `${y - side / 2}px`, width: `${side}px`, height: `${side}px` };
  };

  return (
    <div ref={element} class="mirror" role="grid" aria-label={label} aria-busy={busy} data-rules={rules}>
      {cells.map((line, row) => (
        <div key={row} role="row">
          {line.map((cell, col) => (
            <div
              key={col}
              role="gridcell"
              tabIndex={samePlace(tabStop, { row, col }) ? 0 : -1}
              aria-label={labelOf(cell.label, row + 1, col + 1)}
              aria-disabled={cell.locked || undefined}
              aria-selected={cell.selected || undefined}
              data-row={row}
              data-col={col}
              data-piece={cell.piece}
              style={boxOf({ row, col })}
              onClick={() => onActivate({ row, col })}
              onKeyDown={(event) => press(event, { row, col })}
              onFocus={() => {
                setLastFocused({ row, col });
                onFocusCell?.({ row, col });
              }}
              onBlur={() => onFocusCell?.(undefined)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
