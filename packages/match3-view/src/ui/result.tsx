import { Button, Figures, formatNumber, ResultDialog, Standing, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match3 } from '../play/match3';
import { Goals } from './hud';

export function Result({ game }: { game: Match3 }): VNode {
  const { kit, campaign, session, state, level, theme } = game;
  const { outcome } = session.game;
  const won = state.status === 'won';
  const finale = won && game.index === campaign.levels.length - 1;
  const best = kit.progress.bestScore(level.id);
  const nextStar = level.stars?.find((needed) => needed > state.score);
  const lost = state.ending === 'no-arrangement' ? 'No Swaps Left' : 'Out of Moves';
  useEffect(() => {
    if (finale) kit.sound.play('finale');
  }, [finale, kit]);

  return (
    <ResultDialog
      result={won ? 'won' : 'lost'}
      title={finale ? theme.words.finale[0] : won ? theme.words.won : lost}
      stars={won ? outcome?.stars : undefined}
      onClose={() => game.carryOn()}
    >
      {(finale || !state.goals.length) && <img class="cover" src={game.view.pictures.cover} alt="" />}
      {finale && (
        <p>
          {theme.words.finale[1]} <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
        </p>
      )}
      {state.ending === 'no-arrangement' && <p>No shuffle of these pieces leaves a move.</p>}
      {!won && state.goals.length > 0 && (
        <>
          <p>Still to go</p>
          <Goals game={game} goals={state.goals} lacking />
        </>
      )}
      <Figures
        of={{
          Score: formatNumber(state.score),
          ...(best !== undefined && { [outcome?.improved ? 'New best!' : 'Your best']: formatNumber(best) }),
        }}
      />
      {won && nextStar && <p class="next-star">Next star at {formatNumber(nextStar)}</p>}
      <Standing />
      <div class="actions">
        <Button look="round" icon="map" label="Levels" onPress={() => kit.show('levels')} />
        {won && <Button look="round" icon="restart" label="Retry" onPress={() => session.restart()} />}
        <Button
          look="primary"
          icon={won ? 'play' : 'restart'}
          label={won ? 'Next' : 'Retry'}
          onPress={() => game.carryOn()}
        />
      </div>
    </ResultDialog>
  );
}
