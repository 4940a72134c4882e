import { t } from '@lingui/core/macro';
import { EditorIcon } from '@puzzle/three-kit/editor';
import { Button, Dialog, formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../../play/fit-board';
import { emptyLayout, resized } from '../draft/edits';
import type { Layout } from '../draft/layout';
import type { Editor } from '../editor';

const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, step) => SMALLEST_SIZE + step);

export function SizeDialog({ editor }: { editor: Editor }): VNode {
  const { layout } = editor;
  const take = (next: Layout): void => {
    editor.setLayout(next);
    editor.view.app.kit.back();
  };
  return (
    <Dialog title={t`Board size`} class="board-size">
      <div class="sizes">
        {SIZES.map((size) => (
          <Button
            key={size}
            look={size === layout.size ? 'primary' : 'plain'}
            pressed={size === layout.size}
            label={`${formatNumber(size)} × ${formatNumber(size)}`}
            onPress={() => take(resized(layout, size))}
          />
        ))}
      </div>
      <p class="aside">{t`What no longer fits is removed. Undo brings it back.`}</p>
      <Button label={t`Clear the Board`} onPress={() => take(emptyLayout(layout.size))}>
        <EditorIcon name="eraser" />
      </Button>
    </Dialog>
  );
}
