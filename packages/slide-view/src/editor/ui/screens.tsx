import '@puzzle/three-kit/editor.css';
import './editor.css';
import './dialogs.css';
import { t } from '@lingui/core/macro';
import { effect, untracked } from '@preact/signals';
import { dateOf } from '@puzzle/three-kit';
import {
  DeleteDialog,
  EditorIcon,
  LevelDialog,
  MyLevelsSheet,
  nameOfDraft,
  ShareLevelDialog,
  shortName,
  TRIAL_ID,
} from '@puzzle/three-kit/editor';
import { Button, pageUrl } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { boardQuery } from '../../play/board-link';
import { Solution } from '../../ui/solution';
import type { View } from '../../ui/view';
import type { Draft } from '../draft/draft';
import { Editor } from '../editor';
import { DraftPicture, EDITOR_CHAPTER } from '../picture/draft-picture';
import { PiecePictures } from '../picture/piece-pictures';
import { EditorSheet } from './editor-sheet';
import { PasteDialog, usePasteKey } from './paste-dialog';
import type { EditorScreens } from './screen-names';
import { SizeDialog } from './size-dialog';
import { SmallBoard } from './small-board';
import { TrialResult } from './trial-result';
import { ProblemDialog } from './verdict';

/** The board that a link has brought, if it is none of the game's own. */
function sharedDraft({ app: { deal, index } }: View): Draft | undefined {
  const isOwn = index >= 0 || deal.grade !== undefined || dateOf(deal.id) || deal.custom;
  return isOwn ? undefined : { name: deal.name ?? t`Custom board`, board: deal.config.board };
}

function LevelList({ editor, pictures }: { editor: Editor; pictures: PiecePictures }): VNode {
  const { view } = editor;
  usePasteKey(editor, 'paste');
  return (
    <MyLevelsSheet
      editor={editor}
      shared={sharedDraft(view)}
      pictureOf={({ board }) => <SmallBoard board={board} pictures={pictures} />}
      cover={() => view.board.picture.pictures.cover(EDITOR_CHAPTER)}
      welcome={t`Build a jam for a friend, or copy one that has you stuck and watch it solved.`}
      notSaved={t`This browser’s storage is full or blocked, so your changes are not saved. Share a level to keep its link.`}
    >
      <Button label={t`Paste`} onPress={() => view.app.kit.show('paste')}>
        <EditorIcon name="paste" />
      </Button>
    </MyLevelsSheet>
  );
}

/** The draft is on the board, and is checked, only while the editor is in sight. */
function followScreens(editor: Editor): void {
  const { app } = editor.view;
  const { searches, placer } = editor;
  const picture = new DraftPicture(editor.view);
  const isInSight = (): boolean => /^editor|^my-level$/.test(app.kit.screen ?? '') && app.deal.id !== TRIAL_ID;
  const stops = [
    effect(() => {
      app.kit.screen;
      untracked(() => searches.dropWishes());
    }),
    effect(() => {
      const board = isInSight() ? editor.draft.board : undefined;
      untracked(() => (board ? searches.follow(board) : searches.stop()));
    }),
    effect(() => {
      const shown = isInSight() && {
        state: editor.state,
        layout: editor.layout,
        selected: placer.selected,
        carried: placer.carried.value,
      };
      untracked(() => (shown ? picture.show(shown) : picture.hide()));
    }),
    () => searches.stop(),
  ];
  for (const stop of stops) app.kit.lifetime.addEventListener('abort', stop);
}

export function editorScreens(view: View): EditorScreens {
  const editor = new Editor(view);
  const pictures = new PiecePictures(view);
  const linkTo = (draft: Draft): string => `${pageUrl()}?${boardQuery(draft.board, shortName(nameOfDraft(draft)))}`;
  const paste = (): VNode => <PasteDialog editor={editor} pictures={pictures} />;
  followScreens(editor);
  return {
    'my-levels': () => <LevelList editor={editor} pictures={pictures} />,
    'my-level': () => (
      <LevelDialog editor={editor}>
        <SmallBoard board={editor.draft.board} pictures={pictures} />
      </LevelDialog>
    ),
    paste,
    'editor-paste': paste,
    editor: () => <EditorSheet editor={editor} pictures={pictures} />,
    'editor-size': () => <SizeDialog editor={editor} />,
    'editor-problem': () => <ProblemDialog editor={editor} />,
    'editor-share': () => <ShareLevelDialog url={linkTo(editor.draft)} />,
    'editor-delete': () => <DeleteDialog editor={editor} />,
    'trial-replay': () => <Solution view={view} onClose={() => editor.trial.leave()} />,
    'trial-result': () => <TrialResult editor={editor} />,
  };
}
