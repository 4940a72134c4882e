import { samePlace } from '@puzzle/three-kit';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Thing } from '../../board/things';
import type { Place } from '../../rules-types';
import { tokenAt } from '../draft/board';
import type { Board } from '../draft/board-text';
import { boardOf, colorsOf, type Draft } from '../draft/draft';
import { treasuresOf } from '../draft/treasures';
import type { Editor } from '../editor';
import { PAINTERS } from '../plug-ins';
import { CellFace } from './cell-face';
import type { Neighbour } from './cell-pictures';
import { layersOf } from './token-things';

/** The rim is drawn again once the holes have been left alone this long, so that it never slows a stroke. */
const RIM_PAUSE_MS = 120;
const AROUND = [
  { row: -1, col: 0 },
  { row: 0, col: -1 },
  { row: 0, col: 1 },
  { row: 1, col: 0 },
];

function Frame({ editor, board }: { editor: Editor; board: Board }): VNode {
  const holes = board.map((row) => row.map(({ base }) => base === 'x'));
  const [settled, setSettled] = useState(holes);
  const shown = useRef('');
  useEffect(() => {
    const timer = setTimeout(() => setSettled(holes), RIM_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(holes)]);
  const picture = editor.pictures.ofBoard(settled);
  // The last picture stays until the next has been drawn.
  if (!shown.current || picture.startsWith('data:image/png')) shown.current = picture;
  return <img class="frame" src={shown.current} alt="" />;
}

function Treasure({ editor, cells }: { editor: Editor; cells: readonly Place[] }): VNode {
  const between = (axis: 'row' | 'col'): string => {
    const all = cells.map((cell) => cell[axis]);
    return `${Math.min(...all) + 1} / ${Math.max(...all) + 2}`;
  };
  return (
    <span class="treasure" style={{ gridRow: between('row'), gridColumn: between('col') }}>
      <img src={editor.pictures.ofThing({ kind: 'treasure' })} alt="" />
    </span>
  );
}

export interface DraftBoardProps {
  readonly editor: Editor;
  readonly draft: Draft;
  /** Has plain slots, since the game's frame takes a while to draw. */
  readonly isSmall?: boolean;
  /** Laid over the cells. */
  readonly children?: ComponentChildren;
}

/** A picture of a draft's board, as large as fits the element that it is in. */
export function DraftBoard({ editor, draft, isSmall, children }: DraftBoardProps): VNode {
  const board = boardOf(draft);
  const isTapped = draft.config.firing === 'tap';
  const colors = colorsOf(draft);
  const { gravity = 'down' } = draft.config;
  const covered = PAINTERS.flatMap(({ groups }) => groups?.(board) ?? []).flatMap((cells) => cells.slice(1));
  const besideOf = (at: Place) => (floor: Thing) =>
    AROUND.flatMap((step): Neighbour[] => {
      const other = tokenAt(board, { row: at.row + step.row, col: at.col + step.col });
      const same = other && layersOf(editor.view.theme, other, isTapped).floors.find(({ kind }) => kind === floor.kind);
      return same && floor.kind !== 'tile' ? [{ ...step, state: same.state }] : [];
    });
  return (
    <span
      class={`draft-board ${isSmall ? 'small' : ''}`}
      data-gravity={typeof gravity === 'string' ? gravity : gravity.cycle[0]}
      style={{ '--rows': board.length, '--cols': board[0].length }}
    >
      {!isSmall && <Frame editor={editor} board={board} />}
      {board.map((tokens, row) =>
        tokens.map((token, col) => (
          <span key={`${row} ${col}`} class={`face ${token.base === 'x' ? 'hole' : ''}`}>
            {!(isSmall && token.base === '.' && !token.marks.length) && (
              <CellFace
                editor={editor}
                token={token}
                isTapped={isTapped}
                beside={besideOf({ row, col })}
                standIn={colors[(row * 2 + col) % colors.length]}
                isCovered={covered.some((at) => samePlace(at, { row, col }))}
              />
            )}
          </span>
        )),
      )}
      {treasuresOf(board).map((cells) => (
        <Treasure key={JSON.stringify(cells)} editor={editor} cells={cells} />
      ))}
      {children}
    </span>
  );
}
