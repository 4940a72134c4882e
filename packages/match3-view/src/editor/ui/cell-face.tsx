import { Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Thing } from '../../board/things';
import type { Color } from '../../rules-types';
import { markOf } from '../draft/board';
import type { Token } from '../draft/board-text';
import type { Editor } from '../editor';
import type { Neighbour } from './cell-pictures';
import { layersOf } from './token-things';

const TELEPORTER_COLORS = ['#20e8ff', '#ff7ce4', '#ff9a2e', '#8cff3c', '#ffee55', '#9c94ff'];

export interface CellFaceProps {
  readonly editor: Editor;
  readonly token: Token;
  readonly isTapped: boolean;
  /** The same floor on the cells round it. */
  readonly beside?: (floor: Thing) => Neighbour[];
  /** Of a thing of several cells, only the top left one shows it. */
  readonly isCovered?: boolean;
  /** The gem that is shown faintly where one will be dealt. */
  readonly standIn?: Color;
}

function End({ mark }: { mark?: string }): VNode | null {
  if (!mark) return null;
  const label = mark.slice(1);
  const color = TELEPORTER_COLORS[(Number(label || 1) + TELEPORTER_COLORS.length - 1) % TELEPORTER_COLORS.length];
  return <i class={mark[0] === '>' ? 'entrance' : 'outlet'} style={{ '--tint': color }} data-label={label} />;
}

/** The pictures of all that is on a cell, one over another. */
export function CellFace({ editor, token, isTapped, beside, isCovered, standIn }: CellFaceProps): VNode {
  const { pictures } = editor;
  const { floors, content, covers } = layersOf(editor.view.theme, token, isTapped);
  const isDealt = token.base === '.' && !content?.kind.startsWith('tap-');
  const isPlain = isDealt && content?.kind === 'gem';
  return (
    <>
      {floors.map((floor) => (
        <img key={floor.kind} class="floor" src={pictures.ofThing(floor, beside?.(floor))} alt="" />
      ))}
      {content && !isCovered && (
        <img
          key={token.base}
          class={isPlain ? 'dealt' : 'content'}
          style={{ '--span': pictures.spanOf(content) }}
          src={pictures.ofThing(isPlain && standIn ? { ...content, color: standIn } : content)}
          alt=""
        />
      )}
      {covers.map((cover) => (
        <img key={cover.kind} class="over" src={pictures.ofThing(cover)} alt="" />
      ))}
      {isDealt && !isPlain && (
        <i class="any-color">
          <Icon name="help" />
        </i>
      )}
      {token.marks.some((mark) => 'SE<>'.includes(mark[0])) && (
        <span class="edges">
          {['S', 'E'].map(
            (sign) =>
              markOf(token, sign) && (
                <i key={sign} class={sign === 'S' ? 'spawn' : 'exit'}>
                  <Icon name="arrow" />
                </i>
              ),
          )}
          <End mark={markOf(token, '>')} />
          <End mark={markOf(token, '<')} />
        </span>
      )}
    </>
  );
}
