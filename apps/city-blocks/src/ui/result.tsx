import { cells } from '@puzzle/merge-core';
import { Button, Figures, formatNumber, Icon, ResultDialog, Standing } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { City } from '../play/city';
import { tierOf } from '../tiers';
import { People } from './emblems';

export function Result({ game }: { game: City }): VNode {
  const { kit, session, state, view } = game;
  const { isVisiting } = game;
  const best = kit.progress.peak('population');
  const plan = cells(state).map((row) => row.map((cell) => (cell.type === 'building' ? cell.tier : 0)));
  return (
    <ResultDialog result="lost" title="City Complete" onClose={() => session.restart()}>
      <img class="postcard" src={view.pictures.city(plan)} alt="The finished city" />
      <p class="census">
        <People />
        <b>{formatNumber(state.score)}</b>
        <small>
          {state.score < best ? (
            `people. Your best is ${formatNumber(best)}`
          ) : (
            <>
              <Icon name="crown" /> people, a new best!
            </>
          )}
          {game.usedUndo && <i>Undo used</i>}
        </small>
      </p>
      <Figures
        of={{ Grandest: tierOf(state.highestTier).name, Chain: `×${state.longestChain}`, Placed: state.placements }}
      />
      <Standing />
      <div class="actions">
        <Button look="round" icon="home" label="Menu" onPress={() => kit.show('menu')} />
        <Button
          look="primary"
          icon={isVisiting ? 'restart' : 'plus'}
          label={isVisiting ? 'Retry' : 'New City'}
          onPress={() => session.restart()}
        />
      </div>
    </ResultDialog>
  );
}
