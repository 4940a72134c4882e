import { Button, Figures, Icon, ResultDialog, Standing, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Parking } from '../play/parking';
import { countOf } from '../play/words';
import { isPerfect, starLimits } from '../stars';
import { DISTRICTS } from '../view/districts';

/** What would have earned more. */
function adviceFor({ session }: Parking): string | undefined {
  const { deal, outcome, aids } = session.game;
  if (deal.optimum === undefined) return undefined;
  const { three, two } = starLimits(deal.optimum);
  if (outcome?.stars === 3) return `Perfect is ${countOf(deal.optimum, 'move')}.`;
  if (outcome?.stars === 1) return `Two stars within ${two} moves, three within ${three}.`;
  return `Three stars within ${countOf(three, 'move')}${aids.includes('hint') ? ', with no hint' : ''}.`;
}

export function Result({ game }: { game: Parking }): VNode {
  const { kit, campaign, session } = game;
  const { deal, state, aids, outcome } = session.game;
  const finale = game.index === campaign.levels.length - 1;
  useEffect(() => {
    if (finale) kit.sound.play('finale');
  }, [finale, kit]);

  return (
    <ResultDialog
      result="won"
      title={finale ? 'King of the Road!' : game.date ? 'Daily Complete' : 'Level Complete'}
      stars={outcome?.stars}
      class={finale ? 'finale' : undefined}
      onClose={() => game.openNext()}
    >
      {finale && <img src={game.view.pictures.cover(DISTRICTS[game.chapter])} alt="" />}
      {finale && (
        <p>
          You cleared the hardest jam in town.{' '}
          <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
        </p>
      )}
      {isPerfect(state.moves, deal.optimum, aids) ? (
        <p class="perfect">
          <Icon name="crown" /> Perfect
        </p>
      ) : (
        <p>{adviceFor(game)}</p>
      )}
      <Figures
        of={{
          Moves: state.moves,
          Optimum: deal.optimum ?? '?',
          [outcome?.improved ? 'New best!' : 'Your best']: kit.progress.bestScore(deal.id),
        }}
      />
      <Standing />
      <div class="actions">
        <Button look="round" icon="map" label="Levels" onPress={() => kit.show('levels')} />
        <Button look="round" icon="restart" label="Retry" onPress={() => session.restart()} />
        <Button look="primary" icon="play" label={finale ? 'Play on' : 'Next'} onPress={() => game.openNext()} />
      </div>
    </ResultDialog>
  );
}
