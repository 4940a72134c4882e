import { dateInWords } from '@puzzle/three-kit';
import { Button, Counter, MuteButton, Stars } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Parking } from '../play/parking';
import { starsFor } from '../stars';
import { DISTRICTS } from '../view/districts';
import { ISOMETRIC } from '../view/viewpoint';

function signOf({ date, index, chapter, state }: Parking): [title: string, subtitle: string] {
  if (date) return ['Daily Jam', dateInWords(date)];
  return index < 0
    ? ['Custom board', `${state.size} × ${state.size}`]
    : [`Level ${index + 1}`, DISTRICTS[chapter].name];
}

export function Hud({ game }: { game: Parking }): VNode {
  const { settings, progress } = game.kit;
  const { deal, state, aids } = game.session.game;
  const [title, subtitle] = signOf(game);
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
        <b>{title}</b>
        <small>{subtitle}</small>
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
          <b>{progress.bestScore(deal.id) ?? '–'}</b>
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
        onPress={() => game.askForHint()}
      />
    </>
  );
}
