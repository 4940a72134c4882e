import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../ui/button';
import { EditorIcon } from './editor-icon';
import type { LevelEditor } from './level-editor';
import { MAX_NAME, type NamedDraft } from './level-name';

function useUndoKeys(editor: Pick<LevelEditor<NamedDraft>, 'undo' | 'redo'>): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) editor.redo();
      else editor.undo();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [editor]);
}

/** Share, the level's name, Undo and Redo, as the `aside` of a dialog of the class `sheet editor`. */
export function EditorHeader<Draft extends NamedDraft>({ editor }: { editor: LevelEditor<Draft> }): VNode {
  const { draft, history } = editor;
  useUndoKeys(editor);
  return (
    <>
      <Button look="round" icon="share" label={t`Share`} onPress={() => editor.share()} />
      <input
        class="field"
        aria-label={t`Level name`}
        placeholder={t`Untitled`}
        dir="auto"
        autocomplete="off"
        enterkeyhint="done"
        maxLength={MAX_NAME}
        value={draft.name}
        onInput={({ currentTarget }) => editor.change({ ...editor.draft, name: currentTarget.value }, 'name')}
        onKeyDown={(event) => {
          // A board's mirror would take the focus at an arrow key.
          if (event.key.startsWith('Arrow')) event.stopPropagation();
          if (event.key === 'Enter' && !event.isComposing) event.currentTarget.blur();
        }}
      />
      <Button look="round" icon="undo" label={t`Undo`} disabled={!history.canUndo} onPress={() => editor.undo()} />
      <Button look="round" label={t`Redo`} disabled={!history.canRedo} onPress={() => editor.redo()}>
        <EditorIcon name="redo" />
      </Button>
    </>
  );
}
