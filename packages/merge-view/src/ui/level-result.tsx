import { t } from '@lingui/core/macro';
import { Button, Figures, formatNumber, ResultDialog, Standing, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { METROPOLIS_ID } from '../play/levels';
import { movesInWords } from '../play/speech';
import { planOf } from '../theme';
import { Goals } from './goals';
import { UndoButton } from './undo';
import type { View } from './view';

const LevelsButton = ({ view }: { view: View }): VNode => (
  <Button look="round" icon="map" label={t`Levels`} onPress={() => view.app.kit.show('levels')} />
);

export function LevelWon({ view }: { view: View }): VNode {
  const { app, board } = view;
  const { kit, campaign, deal, state, isFinale } = app;
  const { outcome } = app.session.game;
  const best = kit.progress.bestScore(deal.id) ?? state.placements;
  const nextStar = deal.stars?.find((most) => most < state.placements);
  const moves = movesInWords(nextStar ?? 0);
  // With every level won, there is no next one.
  const isAllWon = isFinale && !campaign.unwon.length;
  const carryOn = (): unknown => (isAllWon ? app.open(METROPOLIS_ID) : app.carryOn());
  useEffect(() => {
    if (isFinale) kit.sound.play('unveil', view.theme.tiers.length);
  }, [isFinale, kit]);

  const footer = (
    <>
      <Standing />
      <div class="actions">
        <LevelsButton view={view} />
        <Button look="round" icon="restart" label={t`Retry`} onPress={() => app.turns.askToRestart()} />
        <Button look="primary" label={isAllWon ? t`Metropolis` : t`Next`} onPress={carryOn} />
      </div>
    </>
  );
  return (
    <ResultDialog
      result="won"
      class={isFinale ? 'finale' : undefined}
      title={isFinale ? t`Master Builder!` : t`Well Built!`}
      stars={outcome?.stars}
      footer={footer}
      onClose={carryOn}
    >
      <img
        class="postcard"
        src={board.picture.pictures.city(planOf(state), deal.landscape)}
        alt={t`The finished city`}
      />
      {isFinale && (
        <p>
          {t`You have built from the sea to the summit.`}{' '}
          <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
        </p>
      )}
      <Figures
        of={{
          [t`Moves`]: formatNumber(state.placements),
          [outcome?.improved ? t`New best!` : t`Your best`]: formatNumber(best),
        }}
      />
      {nextStar !== undefined && !isFinale && <small>{t`${moves} for another star`}</small>}
    </ResultDialog>
  );
}

export function LevelLost({ view }: { view: View }): VNode {
  const { app } = view;
  const { state, session } = app;
  const footer = (
    <>
      <Standing />
      <div class="actions">
        <LevelsButton view={view} />
        {session.canUndo && <UndoButton view={view} />}
        <Button look="primary" label={t`Retry`} onPress={() => app.carryOn()} />
      </div>
    </>
  );
  return (
    <ResultDialog
      result="lost"
      title={state.ending === 'out-of-moves' ? t`Out of Moves` : t`Out of Room`}
      footer={footer}
      onClose={() => app.carryOn()}
    >
      <p>{t`Still to go`}</p>
      <Goals view={view} goals={state.goals} />
    </ResultDialog>
  );
}
