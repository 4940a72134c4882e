import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Button } from './button';
import { Dialog } from './dialog';

/** Offers the unfinished game that a new deal would replace. */
export const ResumeDialog = ({ onResume, onRestart }: { onResume: () => void; onRestart: () => void }): VNode => (
  <Dialog title={t`Carry on?`} class="confirm">
    <p>{t`An unfinished game from another device or tab is waiting. Starting again would replace it.`}</p>
    <div class="actions">
      <Button label={t`Replace`} onPress={onRestart} />
      <Button look="primary" icon="play" label={t`Continue`} onPress={onResume} />
    </div>
  </Dialog>
);
