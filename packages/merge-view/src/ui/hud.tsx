import { t } from '@lingui/core/macro';
import { dateInWords, dateOf } from '@puzzle/three-kit';
import { Button, Counter, formatNumber, MuteButton } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tierName } from '../play/speech';
import { JokerCap, People } from './emblems';
import type { View } from './view';

/** With this few empty cells, the Joker button asks to be noticed. */
const CROWDED = 3;

/** The score to aim for, while the city is below it. */
function targetOf({ kit, deal: { id, scoreToBeat }, state }: View['app']): string | undefined {
  const best = scoreToBeat ?? (dateOf(id) ? (kit.progress.bestScore(id) ?? 0) : kit.progress.peak('population'));
  const population = formatNumber(best);
  if (best <= state.score) return undefined;
  return scoreToBeat === undefined ? t`Best ${population}` : t`Beat ${population}`;
}

export function Hud({ view: { app, board, theme } }: { view: View }): VNode {
  const { kit, state } = app;
  const { score, jokers, highestTier: tier } = board.totals.value;
  const date = dateOf(app.deal.id);
  const [day, tiers] = [date && dateInWords(date), theme.tiers.length];
  const playing = state.status === 'playing';
  return (
    <>
      <div class="plaque">
        <People />
        <small>{day ? t`Daily, ${day}` : t`Population`}</small>
        <Counter hud="score" value={score} />
        <small class="best">{app.session.game.aids.includes('undo') ? t`Undo used` : targetOf(app)}</small>
      </div>
      <Button
        label={t`Joker`}
        class={playing && state.emptyCells <= CROWDED ? 'joker urgent' : 'joker'}
        disabled={!playing}
        onPress={() => kit.show('joker')}
      >
        <JokerCap />
        <b key={jokers} class="badge">
          {formatNumber(jokers)}
        </b>
      </Button>
      <div class="ladder" role="img" aria-label={t`Tier ${tier} of ${tiers} reached`}>
        {theme.tiers.map((_look, index) => (
          <img
            key={index}
            class={index < Math.max(1, tier) ? 'reached' : undefined}
            src={board.picture.pictures.building(index + 1)}
            alt=""
          />
        ))}
      </div>
    </>
  );
}

/** Empty boxes. The scene draws the tray and its buildings behind them. */
function Queue({ view: { app, board, theme } }: { view: View }): VNode {
  const { kit, state } = app;
  const list = useRef<HTMLOListElement>(null);
  // Reading a point on screen renders this again whenever the camera is fitted to a new layout.
  kit.stage.toScreen({ x: 0, y: 0, z: 0 });
  useLayoutEffect(() => {
    if (list.current) board.picture.tray.measure(list.current, [...list.current.children]);
  });
  return (
    <ol
      ref={list}
      class="queue"
      aria-label={t`Next buildings`}
      data-heading={t({ message: 'Next', context: 'the buildings that come next' })}
    >
      {state.queue.map((tier, index) => (
        <li key={index} data-tier={tier}>
          <span class="unseen">{tierName(theme, tier)}</span>
        </li>
      ))}
    </ol>
  );
}

export function Dock({ view }: { view: View }): VNode {
  const { kit, session, turns } = view.app;
  // The first undo costs the city its rank, so it asks.
  const undo = (): void => (session.game.aids.includes('undo') ? turns.undo() : kit.show('undo'));
  return (
    <>
      <div class="tools">
        <Button look="round" icon="home" label={t`Menu`} onPress={() => kit.show('menu')} />
        <MuteButton />
      </div>
      <Queue view={view} />
      <div class="tools">
        <Button look="round" icon="undo" label={t`Undo`} disabled={!session.canUndo} onPress={undo} />
        <Button look="round" icon="plus" label={t`New City`} onPress={() => turns.askToRestart()} />
      </div>
    </>
  );
}
