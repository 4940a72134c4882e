import { plural, t } from '@lingui/core/macro';
import { joinPhrases } from '@puzzle/three-kit';
import { EditorHeader, FROM_EDITOR } from '@puzzle/three-kit/editor';
import { Button, Dialog, formatNumber, Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Editor } from '../editor';
import { DraftBoard } from './draft-board';
import { GoalPicture, nameOfGoal } from './goals';
import { PaintGrid } from './paint-grid';
import { brushInHand, Palette } from './palette';
import { Verdict } from './verdict';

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

export function EditorSheet({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  return (
    <Dialog title={t`Level Editor`} class="sheet editor" aside={<EditorHeader editor={editor} />}>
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
