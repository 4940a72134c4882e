import { t } from '@lingui/core/macro';
import { EditorIcon, FROM_EDITOR } from '@puzzle/three-kit/editor';
import { Button, Figures, formatNumber, Icon, ResultDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { isPerfect } from '../../play/stars';
import type { Editor } from '../editor';

/** The end of a trial, which earns nothing. */
export function TrialResult({ editor }: { editor: Editor }): VNode {
  const { kit, session } = editor.view.app;
  const { deal, state, aids } = session.game;
  const footer = (
    <>
      <div class="menu-tiles actions">
        <Button icon="share" label={t`Share`} onPress={() => editor.share()} />
        <Button icon="hint" label={t`Solution`} onPress={() => kit.show('solution-replay')} />
        <Button icon="restart" label={t`Retry`} onPress={() => session.restart()} />
      </div>
      <Button look="primary" label={t`Edit`} onPress={() => editor.trial.leave(FROM_EDITOR)}>
        <EditorIcon name="pencil" />
      </Button>
    </>
  );
  return (
    <ResultDialog result="won" title={t`Level Complete`} footer={footer} onClose={() => editor.trial.leave()}>
      {isPerfect(state.moves, deal.optimum, aids) && (
        <p class="perfect">
          <Icon name="crown" /> {t`Perfect`}
        </p>
      )}
      <Figures
        of={{ [t`Moves`]: formatNumber(state.moves), [t`Fewest`]: deal.optimum ? formatNumber(deal.optimum) : '?' }}
      />
    </ResultDialog>
  );
}
