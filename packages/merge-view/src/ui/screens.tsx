import './screens.css';
import { t } from '@lingui/core/macro';
import type { MapArt } from '@puzzle/three-kit/map';
import { Confirm, type ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { peopleInWords } from '../play/speech';
import { Buildings } from './buildings';
import { CityResult } from './city-result';
import { JokerPicker } from './joker-picker';
import { LevelLost, LevelWon } from './level-result';
import { menusOf } from './menus';
import { PictureDialog } from './picture-dialog';
import type { View } from './view';

function Result({ view }: { view: View }): VNode {
  const { goals, status } = view.app.state;
  if (!goals.length) return <CityResult view={view} />;
  return status === 'won' ? <LevelWon view={view} /> : <LevelLost view={view} />;
}

function Restart({ view: { app } }: { view: View }): VNode {
  const people = peopleInWords(app.state.score);
  const isLevel = app.state.goals.length > 0;
  return (
    <Confirm
      title={isLevel ? t`Start again?` : t`Start a new city?`}
      text={t`Your city of ${people} will be lost.`}
      action={isLevel ? t`Restart` : t`New City`}
      onConfirm={() => app.session.restart()}
    />
  );
}

/** Every dialog. They are downloaded once the board is playable. */
export const screensOf = (view: View, art: MapArt): ScreenTable => ({
  ...menusOf(view, art),
  result: () => <Result view={view} />,
  restart: () => <Restart view={view} />,
  joker: () => <JokerPicker view={view} />,
  buildings: () => <Buildings view={view} />,
  picture: () => <PictureDialog view={view} />,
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
