import { Button, Counter, MuteButton, Stars } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Parking } from '../play/parking';
import { starsFor } from '../stars';
import { DISTRICTS } from '../view/districts';
import { ISOMETRIC } from '../view/viewpoint';

export function Hud({ game }: { game: Parking }): VNode {
  const { settings, progress } = game.kit;
  const { deal, state, aids } = game.session.game;
  const isometric = settings.isOn(ISOMETRIC);
  return (
    <>
      <Button
        look="round"
        label={isometric ? 'Top-down view' : 'Isometric view'}
        icon={isometric ? 'grid' : 'cube'}
        onPress={() => settings.setSwitch(ISOMETRIC, !isometric)}
      />
      <div class="sign level-sign">
        <b>{game.index < 0 ? 'Custom board' : `Level ${game.index + 1}`}</b>
        <small>{game.index < 0 ? `${state.size} × ${state.size}` : DISTRICTS[game.chapter].name}</small>
      </div>
      <MuteButton />
      <div class="meter">
        <p>
          <small>Optimum</small>
          <b>{deal.optimum ?? '?'}</b>
        </p>
        <p class="moves">
          <small>Moves</small>
          <Counter hud="moves" value={state.moves} />
          <Stars count={starsFor(state.moves, deal.optimum, aids)} />
        </p>
        <p>
          <small>Your best</small>
          <b>{progress.best(deal.id)?.game.score ?? '–'}</b>
        </p>
      </div>
    </>
  );
}

export function Dock({ game }: { game: Parking }): VNode {
  const { kit, session } = game;
  return (
    <>
      <Button look="tile" icon="home" label="Home" onPress={() => kit.show('menu')} />
      <Button look="tile" icon="map" label="Levels" onPress={() => kit.show('levels')} />
      <Button look="tile" icon="undo" label="Undo" disabled={!session.canUndo} onPress={() => game.undo()} />
      <Button look="tile" icon="restart" label="Restart" onPress={() => game.askToRestart()} />
      <Button
        look="tile"
        icon="hint"
        label="Hint"
        class={game.thinking.value ? 'hint thinking' : 'hint'}
        onPress={() => game.hint()}
      />
    </>
  );
}
