import { t } from '@lingui/core/macro';
import { EditorHeader, EditorIcon, FROM_EDITOR } from '@puzzle/three-kit/editor';
import { Button, Dialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { isWall } from '../draft/layout';
import type { Editor } from '../editor';
import type { PiecePictures } from '../picture/piece-pictures';
import { Lot } from './lot';
import { usePasteKey } from './paste-dialog';
import { Tray } from './tray';
import { VerdictSign } from './verdict';

function Actions({ editor }: { editor: Editor }): VNode {
  const { placer, searches, layout } = editor;
  const { selected } = placer;
  const other = selected?.id === layout.hero ? undefined : selected;
  return (
    <div class="editor-dock">
      <Button look="tile" label={t`Turn`} disabled={!other || isWall(other)} onPress={() => placer.turn(other)}>
        <EditorIcon name="turn" />
      </Button>
      <Button look="tile" label={t`Remove`} disabled={!other} onPress={() => placer.remove(other)}>
        <EditorIcon name="bin" />
      </Button>
      <Button
        look="tile"
        icon="flame"
        label={t`Harder`}
        class={searches.isHardening.value ? 'thinking' : undefined}
        onPress={() => editor.makeHarder()}
      />
      <Button look="tile" icon="hint" label={t`Solution`} onPress={() => editor.showSolution()} />
      <Button look="tile" icon="play" label={t`Play`} class="primary" onPress={() => editor.play(FROM_EDITOR)} />
    </div>
  );
}

/** It is clear, so that the game's own board shows through. */
export function EditorSheet({ editor, pictures }: { editor: Editor; pictures: PiecePictures }): VNode {
  const { kit } = editor.view.app;
  usePasteKey(editor, 'editor-paste');
  return (
    <Dialog title={t`Level Editor`} class="sheet editor" aside={<EditorHeader editor={editor} />}>
      <div class="signs">
        <Button look="round" icon="grid" label={t`Board size`} onPress={() => kit.show('editor-size')} />
        <VerdictSign editor={editor} />
        <Button look="round" label={t`Paste`} onPress={() => kit.show('editor-paste')}>
          <EditorIcon name="paste" />
        </Button>
      </div>
      <Tray editor={editor} pictures={pictures} />
      <Lot editor={editor} />
      <Actions editor={editor} />
    </Dialog>
  );
}
