import { plural, t } from '@lingui/core/macro';
import { dateOf } from '@puzzle/three-kit';
import { Button, Figures, formatNumber, Icon, ResultDialog, Standing } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { isVisit } from '../play/levels';
import { pieceName } from '../play/speech';
import { recordOf } from '../play/statistics';
import { planOf } from '../theme';
import { People } from './emblems';
import { UndoButton } from './undo';
import type { View } from './view';

/** The words under the population, which carry on from it. */
function comparison(people: number, best: number, isRecord: boolean): string {
  const record = formatNumber(best);
  if (isRecord) return plural(people, { one: 'person, a new best!', other: 'people, a new best!' });
  return people === best
    ? plural(people, { one: 'person, a tie with your best', other: 'people, a tie with your best' })
    : plural(people, { one: `person. Your best is ${record}`, other: `people. Your best is ${record}` });
}

/** The end of an endless game. */
export function CityResult({ view }: { view: View }): VNode {
  const { app, board, theme } = view;
  const { kit, state } = app;
  const { deal, aids, outcome } = app.session.game;
  const isRecord = outcome?.raised?.includes(recordOf(state)) ?? false;
  const footer = (
    <>
      <Standing />
      <div class="actions">
        <Button look="round" icon="home" label={t`Menu`} onPress={() => kit.show('menu')} />
        {app.session.canUndo && <UndoButton view={view} />}
        <Button look="primary" label={isVisit(deal) ? t`Retry` : t`New City`} onPress={() => app.carryOn()} />
      </div>
    </>
  );
  return (
    <ResultDialog
      result="lost"
      title={dateOf(deal.id) ? t`Daily Complete` : t`City Complete`}
      footer={footer}
      onClose={() => app.carryOn()}
    >
      <img class="postcard" src={board.picture.pictures.city(planOf(state))} alt={t`The finished city`} />
      <p class="census">
        <People />
        <b>{formatNumber(state.score)}</b>
        <small>
          {isRecord && <Icon name="crown" />} {comparison(state.score, kit.progress.peak(recordOf(state)), isRecord)}
          {aids.includes('undo') && <i>{t`Undo used`}</i>}
        </small>
      </p>
      <Figures
        of={{
          [t`Grandest`]: state.highestTier ? pieceName(theme, state.highestTier) : '–',
          [t`Chain`]: `×${formatNumber(state.longestChain)}`,
          [t`Placed`]: formatNumber(state.placements),
        }}
      />
    </ResultDialog>
  );
}
