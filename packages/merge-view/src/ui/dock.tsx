import { t } from '@lingui/core/macro';
import { Button, MuteButton } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { pieceName } from '../play/speech';
import { UndoButton } from './undo';
import type { View } from './view';

const DEPOT_KEY = 'd';

function depotInWords({ app: { state }, theme }: View): string {
  const [depot, piece] = [pieceName(theme, 'depot'), pieceName(theme, state.queue[0])];
  const stored = state.stored[0] && pieceName(theme, state.stored[0]);
  return stored ? t`${depot}: swap ${piece} for ${stored}` : t`${depot}: store ${piece}`;
}

/** Empty boxes. The scene draws the queue, the Depot and their pieces behind them. */
function Tray({ view }: { view: View }): VNode {
  const { app, board, controls, theme } = view;
  const { kit, state } = app;
  const list = useRef<HTMLOListElement>(null);
  const depot = useRef<HTMLButtonElement>(null);
  // Reading a point on screen renders this again whenever the camera is fitted to a new layout.
  kit.stage.toScreen({ x: 0, y: 0, z: 0 });
  useLayoutEffect(() => {
    if (list.current) board.picture.tray.measure(list.current, [...list.current.children], depot.current ?? undefined);
  });
  useEffect(() => {
    const store = ({ key, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (key?.toLowerCase() === DEPOT_KEY && !(repeat || altKey || ctrlKey || metaKey)) controls.store();
    };
    addEventListener('keydown', store);
    return () => removeEventListener('keydown', store);
  }, [controls]);
  return (
    <div class="tray">
      <ol
        ref={list}
        class="queue"
        aria-label={t`Next buildings`}
        data-heading={t({ message: 'Next', context: 'the buildings that come next' })}
      >
        {state.queue.map((piece, index) => (
          <li key={index} data-tier={piece}>
            <span class="unseen">{pieceName(theme, piece)}</span>
          </li>
        ))}
      </ol>
      {state.stored.length > 0 && (
        <button
          ref={depot}
          type="button"
          class="depot"
          aria-label={depotInWords(view)}
          aria-keyshortcuts={DEPOT_KEY}
          data-heading={pieceName(theme, 'depot')}
          onClick={() => controls.store()}
        />
      )}
    </div>
  );
}

export function Dock({ view }: { view: View }): VNode {
  const { kit, state, turns } = view.app;
  const isLevel = state.goals.length > 0;
  return (
    <>
      <div class="tools">
        <Button look="round" icon="home" label={t`Menu`} onPress={() => kit.show('menu')} />
        <MuteButton />
      </div>
      <Tray view={view} />
      <div class="tools">
        <UndoButton view={view} />
        <Button
          look="round"
          icon={isLevel ? 'restart' : 'plus'}
          label={isLevel ? t`Restart` : t`New City`}
          onPress={() => turns.askToRestart()}
        />
      </div>
    </>
  );
}
