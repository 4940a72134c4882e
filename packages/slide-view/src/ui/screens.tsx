import './screens.css';
import { t } from '@lingui/core/macro';
import { Confirm, type ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { movesInWords } from '../play/speech';
import { menusOf } from './menus';
import { Result } from './result';
import type { View } from './view';

function Restart({ view: { app } }: { view: View }): VNode {
  const moves = movesInWords(app.state.moves);
  return (
    <Confirm
      title={t`Start again?`}
      text={t`Your ${moves} on this board will be lost.`}
      action={t`Restart`}
      onConfirm={() => app.session.restart()}
    />
  );
}

/** Every dialog. They are downloaded once the board is playable. */
export const screensOf = (view: View): ScreenTable => ({
  ...menusOf(view),
  result: () => <Result view={view} />,
  restart: () => <Restart view={view} />,
  hint: () => (
    <Confirm
      title={t`Use a hint?`}
      text={t`A daily solved with a hint keeps your streak, but is not ranked.`}
      action={t`Hint`}
      onConfirm={() => {
        view.app.kit.showBoard();
        view.board.hints.give();
      }}
    />
  ),
});
