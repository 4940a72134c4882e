import '@puzzle/three-kit/editor.css';
import './board.css';
import './keys.css';
import './editor.css';
import './palette.css';
import './dialogs.css';
import { effect, untracked } from '@preact/signals';
import { DeleteDialog, TRIAL_ID } from '@puzzle/three-kit/editor';
import type { ScreenTable } from '@puzzle/three-kit/ui';
import type { FunctionComponent, VNode } from 'preact';
import { contentOf } from '../../play/levels';
import { rulesOf } from '../../play/rules';
import type { View } from '../../ui/view';
import { Editor } from '../editor';
import { ArrivalsDialog, BoardDialog, GravityDialog } from './board-options';
import { CustomResult, TrialMenu } from './custom-game';
import { EditorSheet } from './editor-sheet';
import { GoalPicker, GoalsDialog } from './goals';
import { LevelList, OneLevel } from './my-levels';
import { Scenery } from './scenery';
import type { EditorScreens } from './screen-names';
import { ShareDialog } from './share';
import { ReviewDialog } from './verdict';

/** `own` are the game's screens, some of which these stand in for. */
export async function editorScreens(view: View, own: ScreenTable): Promise<EditorScreens> {
  const { app, theme } = view;
  const first = await contentOf(theme).levels?.load(0);
  const editor = new Editor(view, rulesOf(theme), first?.config ?? {});
  // The bots rest whenever the editor is out of sight.
  const stop = effect(() => {
    const draft = app.kit.screen?.startsWith('editor') ? editor.draft : undefined;
    untracked(() => (draft ? editor.reviewer.follow(draft) : editor.reviewer.stop()));
  });
  app.kit.lifetime.addEventListener('abort', () => {
    stop();
    editor.reviewer.stop();
  });

  const screen =
    (Screen: FunctionComponent<{ editor: Editor }>, withBoard = false) =>
    (): VNode => (
      <>
        {app.deal.id !== TRIAL_ID && <Scenery editor={editor} withBoard={withBoard} />}
        <Screen editor={editor} />
      </>
    );
  return {
    'my-levels': screen(LevelList),
    'my-level': screen(OneLevel),
    editor: screen(EditorSheet),
    'editor-goals': screen(GoalsDialog, true),
    'editor-goal': screen(GoalPicker, true),
    'editor-board': screen(BoardDialog, true),
    'editor-gravity': screen(GravityDialog, true),
    'editor-arrivals': screen(ArrivalsDialog, true),
    'editor-review': screen(ReviewDialog, true),
    'editor-share': screen(ShareDialog, true),
    'editor-delete': screen(DeleteDialog, true),
    menu: () => (app.deal.id === TRIAL_ID ? <TrialMenu editor={editor} /> : own.menu()),
    result: () => <CustomResult editor={editor} />,
  };
}
