import { t } from '@lingui/core/macro';
import { dateOf, translate } from '@puzzle/three-kit';
import { Button, Figures, formatNumber, Icon, ResultDialog, Standing, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { bestMoves } from '../play/best-win';
import { movesInWords } from '../play/speech';
import { isPerfect, starLimits } from '../play/stars';
import type { View } from './view';

/** What would have earned more. */
function adviceFor({ session }: View['app']): string | undefined {
  const { deal, outcome, aids } = session.game;
  if (deal.optimum === undefined) return undefined;
  const limits = starLimits(deal.optimum);
  const [fewest, two, three] = [deal.optimum, limits.two, limits.three].map(movesInWords);
  if (outcome?.stars === 3) return t`Perfect is ${fewest}.`;
  if (outcome?.stars === 1) return t`Two stars within ${two}, three within ${three}.`;
  return aids.includes('hint') ? t`Three stars within ${three}, with no hint.` : t`Three stars within ${three}.`;
}

export function Result({ view: { app, board, theme } }: { view: View }): VNode {
  const { kit, campaign, session } = app;
  const { deal, state, aids, outcome } = session.game;
  const finale = app.isFinale;
  const best = bestMoves(kit.progress, deal) ?? state.moves;
  useEffect(() => {
    if (finale) kit.sound.play('finale');
  }, [finale, kit]);

  const footer = (
    <>
      <Standing>
        <Button icon="map" label={t`Levels`} onPress={() => kit.show('levels')} />
        <Button icon="hint" label={t`Solution`} onPress={() => kit.show('solution-replay')} />
        <Button icon="restart" label={t`Retry`} onPress={() => app.turns.askToRestart()} />
      </Standing>
      <div class="actions">
        <Button look="primary" icon="play" label={finale ? t`Play on` : t`Next`} onPress={() => app.carryOn()} />
      </div>
    </>
  );
  return (
    <ResultDialog
      result="won"
      title={finale ? translate(theme.finale[0]) : dateOf(deal.id) ? t`Daily Complete` : t`Level Complete`}
      stars={outcome?.stars}
      class={finale ? 'finale' : undefined}
      footer={footer}
      onClose={() => app.carryOn()}
    >
      {finale && <img src={board.picture.pictures.cover(board.chapter)} alt="" />}
      {finale && (
        <p>
          {translate(theme.finale[1])} <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
        </p>
      )}
      {isPerfect(state.moves, deal.optimum, aids) ? (
        <p class="perfect">
          <Icon name="crown" /> {t`Perfect`}
        </p>
      ) : (
        <p>{adviceFor(app)}</p>
      )}
      <Figures
        of={{
          [t`Moves`]: formatNumber(state.moves),
          [t`Fewest`]: deal.optimum ? formatNumber(deal.optimum) : '?',
          ...((outcome?.improved || best !== state.moves) && {
            [outcome?.improved ? t`New best!` : t`Your best`]: formatNumber(best),
          }),
        }}
      />
    </ResultDialog>
  );
}
