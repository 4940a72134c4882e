import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { Button, Figures, formatNumber, ResultDialog, Standing, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { takesBoosters } from '../boosters/boosted-games';
import { isNearLoss } from '../boosters/near-loss';
import { MoreMoves, WonBoosters } from '../boosters/result-parts';
import { levelIdIn, relaxedId } from '../play/modes';
import { lossInWords } from '../play/speech';
import { Goals } from './hud';
import type { View } from './view';

function lossOf({ app, theme }: View): { title: string; text?: string } {
  const { ending } = app.state;
  if (ending === 'stopped') return { title: t`Time’s Up!` };
  if (ending === 'no-arrangement')
    return { title: t`No Swaps Left`, text: t`No shuffle of these pieces leaves a move.` };
  return lossInWords(theme, ending) ?? { title: t`Out of Moves` };
}

function nextRelaxed({ app: { campaign, deal } }: View): string {
  return relaxedId(campaign.levels[campaign.next(campaign.indexOf(levelIdIn(deal.id)))].id);
}

export function Result({ view }: { view: View }): VNode {
  const { app, board, theme } = view;
  const { kit, campaign, session, state, deal: level } = app;
  const { outcome } = session.game;
  const won = state.status === 'won';
  const finale = app.isFinale;
  const best = kit.progress.bestScore(level.id);
  const nextStar = level.stars?.find((needed) => needed > state.score) ?? 0;
  const score = formatNumber(nextStar);
  const lost = lossOf(view);
  const boosters = view.extras.value?.boosters;
  const canPlayOn =
    boosters?.stock.left('moves') && takesBoosters(level) && isNearLoss(state) && !session.savedGame(level);
  const isRelaxed = level.mode === 'relaxed';
  const carryOn = (): unknown => (isRelaxed && won ? app.open(nextRelaxed(view)) : app.carryOn());
  useEffect(() => {
    if (finale) kit.sound.play('finale');
  }, [finale, kit]);

  const footer = (
    <>
      {boosters && canPlayOn ? <MoreMoves boosters={boosters} /> : <Standing />}
      <div class="actions">
        <Button look="round" icon="map" label={t`Levels`} onPress={() => kit.show(isRelaxed ? 'relaxed' : 'levels')} />
        {won && <Button look="round" icon="restart" label={t`Retry`} onPress={() => app.turns.askToRestart()} />}
        <Button look="primary" icon={won ? 'play' : 'restart'} label={won ? t`Next` : t`Retry`} onPress={carryOn} />
      </div>
    </>
  );
  return (
    <ResultDialog
      result={won ? 'won' : 'lost'}
      title={translate(finale ? theme.finale[0] : won ? theme.won : lost.title)}
      stars={won && !isRelaxed ? outcome?.stars : undefined}
      footer={footer}
      onClose={carryOn}
    >
      {(finale || !state.goals.length) && <img class="cover" src={board.picture.pictures.cover} alt="" />}
      {finale && (
        <p>
          {translate(theme.finale[1])} <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
        </p>
      )}
      {lost.text && <p>{lost.text}</p>}
      {won && isRelaxed && <p>{t`Relaxed games earn no stars, and are not ranked.`}</p>}
      {!won && state.goals.length > 0 && (
        <>
          <p>{t`Still to go`}</p>
          <Goals view={view} goals={state.goals} lacking />
        </>
      )}
      <Figures
        of={{
          [t`Score`]: formatNumber(state.score),
          ...(best !== undefined &&
            (outcome?.improved || best !== state.score) && {
              [outcome?.improved ? t`New best!` : t`Your best`]: formatNumber(best),
            }),
        }}
      />
      {won && nextStar > 0 && <p class="next-star">{t`Next star at ${score}`}</p>}
      {won && boosters && (
        <WonBoosters
          boosters={boosters}
          isGrand={boosters.stock.chests.some((chest) => chest.isGrand && chest.level === app.index)}
        />
      )}
    </ResultDialog>
  );
}
