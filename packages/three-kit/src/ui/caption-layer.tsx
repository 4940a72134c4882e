import type { VNode } from 'preact';
import type { Captions } from '../page/captions';
import { useKit } from './context';

export function CaptionLayer({ captions }: { captions: Captions }): VNode {
  const { stage } = useKit();
  return (
    <div class="captions" aria-hidden="true">
      {captions.shown.value.map(({ id, text, at }) => {
        const point = at && stage.toScreen(at);
        return (
          <b
            key={id}
            class={at ? 'floating' : 'announcement'}
            style={point && { left: `${point.x}px`, top: `${point.y}px` }}
          >
            {text}
          </b>
        );
      })}
    </div>
  );
}
