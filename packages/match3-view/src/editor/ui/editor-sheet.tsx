import { plural, t } from '@lingui/core/macro';
import { joinPhrases } from '@puzzle/three-kit';
import { Button, Dialog, formatNumber, Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_NAME } from '../custom-level';
import { type Editor, FROM_EDITOR } from '../editor';
import { DraftBoard } from './draft-board';
import { EditorIcon } from './editor-icon';
import { GoalPicture, nameOfGoal } from './goals';
import { PaintGrid } from './paint-grid';
import { brushInHand, Palette } from './palette';
import { Verdict } from './verdict';

function Header({ editor }: { editor: Editor }): VNode {
  const { draft, history } = editor;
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
        onKeyDown={({ key, isComposing, currentTarget }) => key === 'Enter' && !isComposing && currentTarget.blur()}
      />
      <Button look="round" icon="undo" label={t`Undo`} disabled={!history.canUndo} onPress={() => editor.undo()} />
      <Button look="round" label={t`Redo`} disabled={!history.canRedo} onPress={() => editor.redo()}>
        <EditorIcon name="redo" />
      </Button>
    </>
  );
}

/** The goals and the moves, as the HUD will show them. */
function GoalsKey({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  const { goals = [], moves } = editor.draft.config;
  const countOf = (count?: number): string => (count ? formatNumber(count) : t`All`);
  const limit = moves ? plural(moves, { one: '# move', other: '# moves' }) : t`No limit`;
  const summary = joinPhrases([...goals.map((goal) => `${nameOfGoal(editor, goal)} ${countOf(goal.count)}`), limit]);
  return (
    <button
      type="button"
      class="key goals-key"
      aria-label={t`Goals: ${summary}`}
      onClick={() => {
        kit.show('editor-goals');
        kit.sound.play('click');
      }}
    >
      {goals.map((goal, index) => (
        <span key={index}>
          <GoalPicture editor={editor} goal={goal} />
          <small>{goal.count && goal.count > 99_999 ? '…' : countOf(goal.count)}</small>
        </span>
      ))}
      {!goals.length && <Icon name="plus" />}
      <span class="limit">
        {moves ? <b>{formatNumber(moves)}</b> : <Icon name="endless" />}
        <small>{t`Moves`}</small>
      </span>
    </button>
  );
}

function useUndoKeys(editor: Editor): void {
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

export function EditorSheet({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  useUndoKeys(editor);
  return (
    <Dialog title={t`Level Editor`} class="sheet editor" aside={<Header editor={editor} />}>
      <div class="setup">
        <GoalsKey editor={editor} />
        <div class="actions">
          <Button look="round" icon="settings" label={t`Board`} onPress={() => kit.show('editor-board')} />
          <Button look="primary" icon="play" label={t`Play`} onPress={() => editor.play(FROM_EDITOR)} />
        </div>
      </div>
      <div class="board-room">
        <DraftBoard editor={editor} draft={editor.draft}>
          <PaintGrid editor={editor} brush={brushInHand(editor)} />
        </DraftBoard>
      </div>
      <Verdict editor={editor} />
      <Palette editor={editor} />
    </Dialog>
  );
}
