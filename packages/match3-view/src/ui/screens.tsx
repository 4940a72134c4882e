import './screens.css';
import { t } from '@lingui/core/macro';
import { Confirm, type ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { withEditorScreens } from '../editor/entry';
import { pointsInWords } from '../play/game';
import type { MenuArt } from '../theme';
import { menusOf } from './menus';
import { Result } from './result';
import type { View } from './view';

function Restart({ view: { app } }: { view: View }): VNode {
  const { score, goals } = app.state;
  const points = pointsInWords(score);
  const isRecord = !goals.length && score > (app.kit.progress.bestScore(app.deal.id) ?? 0);
  return (
    <Confirm
      title={t`Start again?`}
      text={
        isRecord
          ? t`This run will end. Its ${points} will stay as your best, but will not be ranked.`
          : t`Your ${points} on this board will be lost.`
      }
      action={t`Restart`}
      onConfirm={() => app.session.restart()}
    />
  );
}

/** Every dialog. They are downloaded once the board is playable. */
export const screensOf = (view: View, art: MenuArt): ScreenTable =>
  withEditorScreens(view, {
    ...menusOf(view, art),
    result: () => <Result view={view} />,
    restart: () => <Restart view={view} />,
  });
