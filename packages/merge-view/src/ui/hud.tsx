import { t } from '@lingui/core/macro';
import { dateInWords, dateOf } from '@puzzle/three-kit';
import { Button, Counter, formatNumber, Stars } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { modeOf, starsAt } from '../play/levels';
import { goalsInWords, levelInWords } from '../play/speech';
import { recordOf } from '../play/statistics';
import { canBuy, waresOf } from '../play/wares';
import { JokerCap, People } from './emblems';
import { Goals, goalPicture } from './goals';
import type { View } from './view';

/** With this few empty cells, the Joker button asks to be noticed. */
const CROWDED = 3;
const FEW_MOVES = 5;

/** The score to aim for, while the city is below it. */
function targetOf({ kit, deal: { id, scoreToBeat }, state }: View['app']): string | undefined {
  const best = scoreToBeat ?? (dateOf(id) ? (kit.progress.bestScore(id) ?? 0) : kit.progress.peak(recordOf(state)));
  const population = formatNumber(best);
  if (best <= state.score) return undefined;
  return scoreToBeat === undefined ? t`Best ${population}` : t`Beat ${population}`;
}

function Population({ view: { app, board } }: { view: View }): VNode {
  const date = dateOf(app.deal.id);
  const day = date && dateInWords(date);
  const heading = modeOf(app.state) === 'metropolis' ? t`Metropolis` : t`Population`;
  return (
    <div class="plaque population">
      <People />
      <small>{day ? t`Daily, ${day}` : heading}</small>
      <Counter hud="score" value={board.totals.value.score} />
      <small class="best">{targetOf(app)}</small>
      {app.session.game.aids.includes('undo') && <small class="marked">{t`Undo used`}</small>}
    </div>
  );
}

function Aims({ view }: { view: View }): VNode {
  const { app, board, theme } = view;
  const { goals, score } = board.totals.value;
  const explain = (): void => {
    const unmet = app.state.goals.find(({ left }) => left);
    if (unmet) app.kit.notices.show({ text: goalsInWords(theme, app.state), picture: goalPicture(view, unmet) });
  };
  return (
    <div class="plaque aims">
      <small>
        <b>{levelInWords(app.index + 1)}</b> <bdi>{app.deal.name}</bdi>
      </small>
      <Goals view={view} goals={goals} />
      <span class="unseen">
        {t`Population`} <span data-hud="score">{score}</span>
      </span>
      <button type="button" aria-label={t`Explain the goals`} onClick={explain} />
    </div>
  );
}

/** The moves that are left, and the stars that a win with the next of them would earn. */
function Moves({ view: { app, board } }: { view: View }): VNode {
  const { placements, status } = app.state;
  const left = board.totals.value.movesLeft;
  return (
    <div class={left !== null && left <= FEW_MOVES ? 'plaque moves few' : 'plaque moves'}>
      <small>{t`Moves`}</small>
      <Counter hud="moves" value={left ?? placements} />
      <Stars count={status === 'lost' ? 0 : starsAt(app.deal, placements + Number(status === 'playing'))} />
    </div>
  );
}

function Joker({ view: { app, board } }: { view: View }): VNode {
  const { kit, state } = app;
  const { jokers } = board.totals.value;
  const isUrgent = state.emptyCells <= CROWDED && waresOf(state).some((ware) => canBuy(state, ware));
  return (
    <Button
      label={t`Joker`}
      class={isUrgent ? 'joker urgent' : 'joker'}
      disabled={state.status !== 'playing'}
      onPress={() => kit.show('joker')}
    >
      <JokerCap />
      <b key={jokers} class="badge">
        {formatNumber(jokers)}
      </b>
    </Button>
  );
}

function Ladder({ view: { app, board, theme } }: { view: View }): VNode {
  const [tier, tiers] = [board.totals.value.highestTier, theme.tiers.length];
  return (
    <button
      type="button"
      class="ladder"
      aria-label={t`Buildings: tier ${tier} of ${tiers} reached`}
      onClick={() => app.kit.show('buildings')}
    >
      {theme.tiers.map((_look, index) => (
        <img
          key={index}
          class={index < Math.max(1, tier) ? 'reached' : undefined}
          src={board.picture.pictures.piece(index + 1)}
          alt=""
        />
      ))}
    </button>
  );
}

export function Hud({ view }: { view: View }): VNode {
  const { kit, state } = view.app;
  const joker = waresOf(state).length > 0 && <Joker view={view} />;
  const levels = <Button class="to-levels" icon="map" label={t`Levels`} onPress={() => kit.show('levels')} />;
  return state.goals.length ? (
    <>
      <Aims view={view} />
      <Moves view={view} />
      <Ladder view={view} />
      {joker || levels}
    </>
  ) : (
    <>
      <Population view={view} />
      {joker}
      <Ladder view={view} />
      {levels}
    </>
  );
}
