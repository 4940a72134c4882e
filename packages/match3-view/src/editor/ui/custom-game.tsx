import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { EditorIcon, FROM_EDITOR, TRIAL_ID } from '@puzzle/three-kit/editor';
import { Button, Dialog, Figures, formatNumber, ResultDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { lossInWords } from '../../play/speech';
import { Goals } from '../../ui/hud';
import type { CustomLevel } from '../custom-level';
import type { Editor } from '../editor';

const EditButton = ({ editor, look }: { editor: Editor; look?: 'primary' }): VNode => (
  <Button look={look} label={t`Edit`} onPress={() => editor.trial.leave(FROM_EDITOR)}>
    <EditorIcon name="pencil" />
  </Button>
);

/** What Menu opens during a trial. */
export function TrialMenu({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  return (
    <Dialog title={t`Your Level`} class="editor-dialog trial-menu">
      <div class="actions">
        <EditButton editor={editor} />
        <Button look="primary" icon="play" label={t`Continue`} onPress={() => kit.showBoard()} />
      </div>
      <div class="menu-tiles actions">
        <Button icon="help" label={t`How to Play`} onPress={() => kit.show('help')} />
        <Button icon="settings" label={t`Settings`} onPress={() => kit.show('settings')} />
      </div>
    </Dialog>
  );
}

function TrialSteps({ editor, level }: { editor: Editor; level: CustomLevel }): VNode {
  return (
    <div class="actions">
      <Button look="round" icon="share" label={t`Share`} onPress={() => editor.share()} />
      <Button look="round" icon="restart" label={t`Retry`} onPress={() => editor.startTrial(level.draft)} />
      <EditButton editor={editor} look="primary" />
    </div>
  );
}

function SharedSteps({ editor, level }: { editor: Editor; level: CustomLevel }): VNode {
  const { app } = editor.view;
  const { levels } = editor;
  const won = app.state.status === 'won';
  const isKept = levels.findSame(level.draft) !== undefined;
  const keep = (): void => {
    editor.keep(level.draft);
    // My Levels says why.
    if (!levels.findSame(level.draft) || !levels.isStored) app.kit.show('my-levels');
  };
  return (
    <>
      <div class="actions">
        <Button
          icon={isKept ? 'check' : 'save'}
          label={isKept ? t`In My Levels` : t`Keep a Copy`}
          onPress={isKept ? () => app.kit.show('my-levels') : keep}
        />
      </div>
      <div class="actions">
        <Button look="round" icon="map" label={t`Levels`} onPress={() => app.kit.show('levels')} />
        {won && <Button look="round" icon="restart" label={t`Retry`} onPress={() => app.turns.askToRestart()} />}
        <Button
          look="primary"
          icon={won ? 'play' : 'restart'}
          label={won ? t`Next` : t`Retry`}
          onPress={() => app.carryOn()}
        />
      </div>
    </>
  );
}

/** The end of a trial or of a shared level. Neither has stars or a rank. */
export function CustomResult({ editor }: { editor: Editor }): VNode {
  const { view } = editor;
  const { app, theme } = view;
  const { state } = app;
  const level = app.deal as CustomLevel;
  const won = state.status === 'won';
  const isTrial = level.id === TRIAL_ID;
  const lost =
    lossInWords(theme, state.ending)?.title ?? (state.ending === 'no-arrangement' ? t`No Swaps Left` : t`Out of Moves`);
  const Steps = isTrial ? TrialSteps : SharedSteps;
  return (
    <ResultDialog
      result={won ? 'won' : 'lost'}
      title={won ? translate(theme.won) : lost}
      footer={<Steps editor={editor} level={level} />}
      onClose={() => (isTrial ? editor.trial.leave() : app.carryOn())}
    >
      {won ? (
        <img class="cover" src={view.board.picture.pictures.cover} alt="" />
      ) : (
        <>
          <p>{t`Still to go`}</p>
          <Goals view={view} goals={state.goals} lacking />
        </>
      )}
      <Figures of={{ [t`Score`]: formatNumber(state.score), [t`Moves used`]: formatNumber(state.moves) }} />
    </ResultDialog>
  );
}
