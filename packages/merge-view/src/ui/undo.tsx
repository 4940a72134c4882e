import { t } from '@lingui/core/macro';
import { Button } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from './view';

/** The first undo costs a game its rank, so it asks. A level has a rank only where there is a server. */
export function UndoButton({ view: { app, theme } }: { view: View }): VNode {
  const { kit, session, state, turns } = app;
  const isFree = session.game.aids.includes('undo') || (state.goals.length > 0 && !theme.leaderboard);
  const undo = (): void => (isFree ? turns.undo() : kit.show('undo'));
  return <Button look="round" icon="undo" label={t`Undo`} disabled={!session.canUndo} onPress={undo} />;
}
