import { dateInWords, dateOf } from '@puzzle/three-kit';
import { Button, Counter, formatNumber, MuteButton } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { City } from '../play/city';
import { TIERS, tierOf } from '../tiers';
import { JokerCap, People } from './emblems';

/** With this few empty cells, the Joker button asks to be noticed. */
const CROWDED = 3;

export function Hud({ game }: { game: City }): VNode {
  const { kit, view, state } = game;
  const { score, jokers, highestTier } = view.shown.value;
  const { id, scoreToBeat } = game.session.game.deal;
  const date = dateOf(id);
  const best = scoreToBeat ?? (date ? (kit.progress.bestScore(id) ?? 0) : kit.progress.peak('population'));
  const playing = state.status === 'playing';
  return (
    <>
      <div class="plaque">
        <People />
        <small>{date ? `Daily, ${dateInWords(date)}` : 'Population'}</small>
        <Counter hud="score" value={score} />
        <small class="best">
          {game.usedUndo
            ? 'Undo used'
            : best > state.score && `${scoreToBeat === undefined ? 'Best' : 'Beat'} ${formatNumber(best)}`}
        </small>
      </div>
      <Button
        label="Joker"
        class={playing && state.emptyCells <= CROWDED ? 'joker urgent' : 'joker'}
        disabled={!playing}
        onPress={() => kit.show('joker')}
      >
        <JokerCap />
        <b key={jokers} class="badge">
          {jokers}
        </b>
      </Button>
      <div class="ladder" role="img" aria-label={`Tier ${highestTier} of ${TIERS.length} reached`}>
        {TIERS.map(({ name }, index) => (
          <img
            key={name}
            class={index < Math.max(1, highestTier) ? 'reached' : undefined}
            src={view.pictures.building(index + 1)}
            alt=""
          />
        ))}
      </div>
    </>
  );
}

/** Empty boxes. The scene draws the tray and its buildings behind them. */
function Queue({ game }: { game: City }): VNode {
  const { kit, view, state } = game;
  const list = useRef<HTMLOListElement>(null);
  // Reading a point on screen renders this again whenever the camera is fitted to a new layout.
  kit.stage.toScreen({ x: 0, y: 0, z: 0 });
  useLayoutEffect(() => {
    if (list.current) view.tray.measure(list.current, [...list.current.children]);
  });
  return (
    <ol ref={list} class="queue" aria-label="Next buildings">
      {state.queue.map((tier, index) => (
        <li key={index} data-tier={tier}>
          <span class="unseen">{tierOf(tier).name}</span>
        </li>
      ))}
    </ol>
  );
}

export function Dock({ game }: { game: City }): VNode {
  return (
    <>
      <div class="tools">
        <Button look="round" icon="home" label="Menu" onPress={() => game.kit.show('menu')} />
        <MuteButton />
      </div>
      <Queue game={game} />
      <div class="tools">
        <Button look="round" icon="undo" label="Undo" disabled={!game.canUndo} onPress={() => game.askToUndo()} />
        <Button look="round" icon="plus" label="New City" onPress={() => game.askForNewCity()} />
      </div>
    </>
  );
}
