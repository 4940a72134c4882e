import './screens.css';
import { t } from '@lingui/core/macro';
import { Confirm, type ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { peopleInWords } from '../play/speech';
import { JokerPicker } from './joker-picker';
import { menusOf } from './menus';
import { Result } from './result';
import type { View } from './view';

function Restart({ view: { app } }: { view: View }): VNode {
  const people = peopleInWords(app.state.score);
  return (
    <Confirm
      title={t`Start a new city?`}
      text={t`Your city of ${people} will be lost.`}
      action={t`New City`}
      onConfirm={() => app.session.restart()}
    />
  );
}

/** Every dialog. They are downloaded once the board is playable. */
export const screensOf = (view: View): ScreenTable => ({
  ...menusOf(view),
  result: () => <Result view={view} />,
  restart: () => <Restart view={view} />,
  joker: () => <JokerPicker view={view} />,
  undo: () => (
    <Confirm
      title={t`Use Undo?`}
      text={t`A city that uses Undo is marked, and is not ranked.`}
      action={t`Undo`}
      onConfirm={() => {
        view.app.kit.showBoard();
        view.app.turns.undo();
      }}
    />
  ),
});
