import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { stateOfBoard } from '../draft/draft';
import { layoutOf, type Piece } from '../draft/layout';
import type { PiecePictures } from '../picture/piece-pictures';

/** One piece, in a drawing whose unit is a cell. */
export function PieceImage({ piece: { row, col, length, axis }, url }: { piece: Piece; url: string }): VNode {
  const turn = axis === 'vertical' ? 90 : 0;
  return (
    <image
      href={url}
      x={-0.5}
      y={-0.5}
      width={length}
      height={1}
      preserveAspectRatio="none"
      transform={`translate(${col + 0.5} ${row + 0.5}) rotate(${turn})`}
    />
  );
}

/** A board from above, as large as its `board-room` allows. */
export function SmallBoard({ board, pictures }: { board: string; pictures: PiecePictures }): VNode {
  const { size, hero, pieces } = useMemo(() => layoutOf(stateOfBoard(board)), [board]);
  const exit = pieces.find(({ id }) => id === hero)?.row ?? 0;
  const kerb = size / 24;
  const lines = Array.from({ length: size - 1 }, (_, at) => `M${at + 1} 0v${size}M0 ${at + 1}h${size}`).join('');
  return (
    <svg class="small-board" viewBox={`${-kerb} ${-kerb} ${size + 2 * kerb} ${size + 2 * kerb}`} aria-hidden="true">
      <rect class="kerb" x={-kerb} y={-kerb} width={size + 2 * kerb} height={size + 2 * kerb} rx={2 * kerb} />
      <rect class="asphalt" width={size} height={size} rx={kerb} />
      <path class="bays" d={lines} />
      <rect class="way-out" x={size - 0.3} y={exit} width={0.3 + kerb} height={1} />
      {pieces.map((piece) => (
        <PieceImage key={`${piece.row} ${piece.col}`} piece={piece} url={pictures.of(piece, hero)} />
      ))}
    </svg>
  );
}
