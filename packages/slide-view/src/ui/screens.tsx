import './screens.css';
import { t } from '@lingui/core/macro';
import { Confirm, type ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { withEditorScreens } from '../editor/entry';
import { movesInWords } from '../play/speech';
import { menusOf } from './menus';
import { Result } from './result';
import { Solution } from './solution';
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

const gameScreens = (view: View): ScreenTable => ({
  ...menusOf(view),
  result: () => <Result view={view} />,
  'solution-replay': () => <Solution view={view} />,
  restart: () => <Restart view={view} />,
  hint: () => (
    <Confirm
      title={t`Use a hint?`}
      text={
        view.board.hints.cost === 'rank'
          ? t`A daily solved with a hint keeps your streak, but earns up to two stars and is not ranked, even after a restart.`
          : t`With a hint this win earns up to two stars, even after a restart. You can go for three once you have won.`
      }
      action={t`Hint`}
      onConfirm={() => {
        view.app.kit.showBoard();
        view.board.hints.give();
      }}
    />
  ),
});

/** Every dialog. They are downloaded once the board is playable. */
export const screensOf = (view: View): ScreenTable => withEditorScreens(view, gameScreens(view));
