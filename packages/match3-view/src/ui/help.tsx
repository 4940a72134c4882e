import { t } from '@lingui/core/macro';
import { HelpDialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from './view';

export const Help = ({ view }: { view: View }): VNode => (
  <HelpDialog lessons={view.board.lessons.metSoFar(view.app.state)}>
    <p>{t`Meet every target before the moves run out. Swap two specials together for a bigger blast.`}</p>
    <p>{t`Keys: arrows to look, Enter to tap, Shift and an arrow to swap.`}</p>
  </HelpDialog>
);
