import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { Button, Figures, formatNumber, ResultDialog, Standing, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Goals } from './hud';
import type { View } from './view';

export function Result({ view }: { view: View }): VNode {
  const { app, board, theme } = view;
  const { kit, campaign, session, state, deal: level } = app;
  const { outcome } = session.game;
  const won = state.status === 'won';
  const finale = won && app.index === campaign.levels.length - 1;
  const best = kit.progress.bestScore(level.id);
  const nextStar = level.stars?.find((needed) => needed > state.score) ?? 0;
  const score = formatNumber(nextStar);
  const lost = state.ending === 'no-arrangement' ? t`No Swaps Left` : t`Out of Moves`;
  useEffect(() => {
    if (finale) kit.sound.play('finale');
  }, [finale, kit]);

  const footer = (
    <>
      <Standing />
      <div class="actions">
        <Button look="round" icon="map" label={t`Levels`} onPress={() => kit.show('levels')} />
        {won && <Button look="round" icon="restart" label={t`Retry`} onPress={() => app.turns.askToRestart()} />}
        <Button
          look="primary"
          icon={won ? 'play' : 'restart'}
          label={won ? t`Next` : t`Retry`}
          onPress={() => app.carryOn()}
        />
      </div>
    </>
  );
  return (
    <ResultDialog
      result={won ? 'won' : 'lost'}
      title={translate(finale ? theme.finale[0] : won ? theme.won : lost)}
      stars={won ? outcome?.stars : undefined}
      footer={footer}
      onClose={() => app.carryOn()}
    >
      {(finale || !state.goals.length) && <img class="cover" src={board.picture.pictures.cover} alt="" />}
      {finale && (
        <p>
          {translate(theme.finale[1])} <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
        </p>
      )}
      {state.ending === 'no-arrangement' && <p>{t`No shuffle of these pieces leaves a move.`}</p>}
      {!won && state.goals.length > 0 && (
        <>
          <p>{t`Still to go`}</p>
          <Goals view={view} goals={state.goals} lacking />
        </>
      )}
      <Figures
        of={{
          [t`Score`]: formatNumber(state.score),
          ...(best !== undefined && { [outcome?.improved ? t`New best!` : t`Your best`]: formatNumber(best) }),
        }}
      />
      {won && nextStar > 0 && <p class="next-star">{t`Next star at ${score}`}</p>}
    </ResultDialog>
  );
}
