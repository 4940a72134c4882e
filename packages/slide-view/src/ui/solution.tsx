import './solution.css';
import { t } from '@lingui/core/macro';
import { apply, create, type Move, type State, unwrap } from '@puzzle/slide-core';
import { Button, Dialog, formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { solveInWorker } from '../play/solve-in-worker';
import { describeSlide } from '../play/speech';
import type { View } from './view';

const MS_A_MOVE = 800;

interface Showing {
  readonly moves: readonly Move[];
  readonly done: number;
  readonly state: State;
}

/** Plays the shortest solution on the board, under a strip of controls. It changes nothing in the game. */
export function Solution({ view: { app, board, theme }, onClose }: { view: View; onClose?: () => void }): VNode {
  const { kit } = app;
  const [showing, setShowing] = useState<Showing | 'offline' | 'too-large'>();
  const [isPaused, setPaused] = useState(false);

  useEffect(() => {
    const [start, won] = [unwrap(create(app.deal.config)), app.state];
    board.show(start);
    solveInWorker(start).then((found) =>
      setShowing(
        found.ok
          ? { moves: found.value, done: 0, state: start }
          : found.error.code === 'no-solver'
            ? 'offline'
            : 'too-large',
      ),
    );
    return () => {
      // Another board may have been opened in its place.
      if (app.state !== won) return;
      kit.stage.motion.clear();
      board.show(won);
    };
  }, [app, board, kit]);

  const current = typeof showing === 'string' ? undefined : showing;
  const next = current?.moves[current.done];
  function step(): void {
    if (!current || !next) return;
    const { state, events } = unwrap(apply(current.state, next));
    kit.sound.play('slide', 0.6);
    board.play(events);
    setShowing({ ...current, done: current.done + 1, state });
  }

  useEffect(() => {
    const timer = next && !isPaused ? setTimeout(step, MS_A_MOVE / kit.settings.speed.peek()) : undefined;
    return () => clearTimeout(timer);
  });

  const [done, total] = [current?.done ?? 0, current?.moves.length ?? app.deal.optimum ?? 0].map(formatNumber);
  return (
    <Dialog title={app.deal.optimum ? t`Shortest Solution` : t`Solution`} class="solution" onClose={onClose}>
      <p role="status">
        {showing === 'offline' && t`The solution needs the network the first time.`}
        {showing === 'too-large' && t`No solution was found.`}
        {typeof showing !== 'string' && (current || app.deal.optimum ? t`Move ${done} of ${total}` : t`Searching…`)}
        <span class="unseen">{current && next && isPaused && describeSlide(theme, current.state, next)}</span>
      </p>
      <Button
        look="round"
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? t`Play` : t`Pause`}
        disabled={!next}
        onPress={() => setPaused(!isPaused)}
      />
      <Button
        look="round"
        icon="step"
        label={t`Step`}
        disabled={!next}
        onPress={() => {
          setPaused(true);
          step();
        }}
      />
    </Dialog>
  );
}
