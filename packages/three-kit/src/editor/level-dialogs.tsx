import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { LinkBox } from '../online/link-box';
import { Button } from '../ui/button';
import { useKit } from '../ui/context';
import { Confirm, Dialog } from '../ui/dialog';
import { EditorIcon } from './editor-icon';
import { FROM_LIST, type LevelEditor } from './level-editor';
import { MAX_NAME, type NamedDraft, nameOfDraft, shortName } from './level-name';

/** What can be done with one of My Levels. `children` is its picture. */
export function LevelDialog<Draft extends NamedDraft>({
  editor,
  children,
}: {
  editor: LevelEditor<Draft>;
  children: ComponentChildren;
}): VNode {
  const { draft } = editor;
  const kit = useKit();
  const duplicate = (): void => {
    const mark = t` (copy)`;
    const start = [...nameOfDraft(draft)].slice(0, MAX_NAME - mark.length).join('');
    editor.add({ ...draft, name: start + mark });
    kit.back();
  };
  const edit = (): void => {
    kit.back();
    kit.show('editor');
  };
  return (
    <Dialog title={shortName(nameOfDraft(draft))} class="editor-dialog my-level">
      <div class="board-room">{children}</div>
      <div class="menu-tiles actions">
        <Button icon="share" label={t`Share`} onPress={() => editor.share()} />
        <Button label={t`Duplicate`} onPress={duplicate}>
          <EditorIcon name="copy" />
        </Button>
        <Button label={t`Delete`} onPress={() => kit.show('editor-delete')}>
          <EditorIcon name="bin" />
        </Button>
      </div>
      <div class="actions">
        <Button label={t`Edit`} onPress={edit}>
          <EditorIcon name="pencil" />
        </Button>
        <Button look="primary" icon="play" label={t`Play`} onPress={() => editor.play(FROM_LIST)} />
      </div>
    </Dialog>
  );
}

export function DeleteDialog({ editor }: { editor: Pick<LevelEditor<NamedDraft>, 'remove'> }): VNode {
  const kit = useKit();
  const remove = (): void => {
    editor.remove();
    kit.back();
    kit.back();
  };
  return (
    <Confirm
      title={t`Delete level?`}
      text={t`It will be gone from My Levels. Links to it will still work.`}
      action={t`Delete`}
      onConfirm={remove}
    />
  );
}

export function ShareLevelDialog({ url }: { url: string }): VNode {
  const game = document.title;
  return (
    <Dialog title={t`Share`}>
      <p class="aside">{t`The link holds the whole level, as it is now. Whoever opens it plays at once.`}</p>
      <LinkBox url={url} text={t`I made a level in ${game}. Can you win it?`} />
    </Dialog>
  );
}
