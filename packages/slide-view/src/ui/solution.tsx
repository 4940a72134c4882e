import './solution.css';
import { t } from '@lingui/core/macro';
import { create, unwrap } from '@puzzle/slide-core';
import { Button, Dialog, formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SolutionPlayer } from '../play/solution-player';
import { solveInWorker } from '../play/solve-in-worker';
import { describeSlide } from '../play/speech';
import type { View } from './view';

const MS_A_MOVE = 1000;
/** The next move is marked once the last vehicle has come to rest. */
const MS_A_SLIDE = 300;

type Search = SolutionPlayer | 'searching' | 'offline' | 'not-found';

/** Puts the level's start on the board and solves it. The game's own position comes back afterwards. */
function useSearch({ app, board }: View): Search {
  const [search, setSearch] = useState<Search>('searching');
  useEffect(() => {
    const [start, own] = [unwrap(create(app.deal.config)), app.state];
    board.show(start);
    solveInWorker(start).then((found) => {
      if (found.ok) setSearch(new SolutionPlayer(board, start, found.value));
      else setSearch(found.error.code === 'no-solver' ? 'offline' : 'not-found');
    });
    return () => {
      // Another board may have been opened in its place.
      if (app.state !== own) return;
      app.kit.stage.motion.clear();
      board.show(own);
    };
  }, [app, board]);
  return search;
}

function statusOf(search: Search): string {
  if (search === 'searching') return t`Searching…`;
  if (search === 'offline') return t`The solution needs the network the first time.`;
  if (search === 'not-found') return t`No solution was found.`;
  const [done, total] = [search.done.value, search.moves.length].map(formatNumber);
  return t`Move ${done} of ${total}`;
}

function Controls({ view, player }: { view: View; player: SolutionPlayer }): VNode {
  const { app, board, theme } = view;
  const { kit } = app;
  const [isPaused, setPaused] = useState(false);
  const { next, state, canGoBack } = player;
  const speed = kit.settings.speed.peek();
  const step = (): void => {
    kit.sound.play('slide', 0.6);
    player.step();
  };
  const pauseAnd = (act: () => void) => (): void => {
    setPaused(true);
    act();
  };

  useEffect(() => {
    const own = app.state;
    const timer = setTimeout(() => board.picture.mark(state, undefined, next), MS_A_SLIDE / speed);
    return () => {
      clearTimeout(timer);
      if (app.state === own) board.picture.mark(own, undefined, undefined);
    };
  }, [state]);
  useEffect(() => {
    const timer = next && !isPaused ? setTimeout(step, MS_A_MOVE / speed) : undefined;
    return () => clearTimeout(timer);
  }, [state, isPaused]);

  return (
    <>
      <span class="unseen" aria-live="polite">
        {next && isPaused && describeSlide(theme, state, next)}
      </span>
      <Button
        look="round"
        icon="step"
        class="step-back"
        label={t`Step back`}
        disabled={!canGoBack}
        onPress={pauseAnd(() => player.stepBack())}
      />
      <Button
        look="round"
        class="hint"
        icon={next ? (isPaused ? 'play' : 'pause') : 'restart'}
        label={
          next ? (isPaused ? t({ message: 'Play', context: 'go on showing a solution' }) : t`Pause`) : t`Watch again`
        }
        disabled={player.isLeaving.value}
        onPress={() => {
          if (!next) player.restart();
          setPaused(next !== undefined && !isPaused);
        }}
      />
      <Button look="round" icon="step" label={t`Step`} disabled={!next} onPress={pauseAnd(step)} />
    </>
  );
}

/** Plays the shortest solution on the board, under a strip of controls. */
export function Solution({ view, onClose }: { view: View; onClose?: () => void }): VNode {
  const search = useSearch(view);
  const player = typeof search === 'string' ? undefined : search;
  return (
    <Dialog title={view.app.deal.optimum ? t`Shortest Solution` : t`Solution`} class="solution" onClose={onClose}>
      <p role="status">
        {statusOf(search)}
        {player && <span class="solution-progress" style={{ '--share': player.done.value / player.moves.length }} />}
      </p>
      {player && <Controls view={view} player={player} />}
    </Dialog>
  );
}
