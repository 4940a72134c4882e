import { t } from '@lingui/core/macro';
import { effect, untracked } from '@preact/signals';
import { create, type Move, unwrap } from '@puzzle/slide-core';
import { ReplayControls, ReplayPlayer, replayOf } from '@puzzle/three-kit/replay';
import { Dialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { solveInWorker } from '../play/solve-in-worker';
import { describeSlide } from '../play/speech';
import type { View } from './view';

type Search = ReplayPlayer | 'searching' | 'offline' | 'not-found';

/** Solves the level from its start, and plays that on the board until the dialog goes. */
function useSearch({ app }: View): Search {
  const [search, setSearch] = useState<Search>('searching');
  useLayoutEffect(() => {
    const { deal, record } = app.session.game;
    const { screens } = app.kit;
    const ownScreen = screens.top;
    let player: ReplayPlayer | undefined;
    let isWanted = true;
    const end = (): void => {
      if (isWanted) player?.close();
      isWanted = false;
    };
    // Unmounting comes too late: the next dialog renders first, and reads the game on show.
    const stop = effect(() => {
      if (screens.top !== ownScreen) untracked(end);
    });
    solveInWorker(unwrap(create(deal.config))).then((found) => {
      if (!isWanted) return;
      if (!found.ok) return setSearch(found.error.code === 'no-solver' ? 'offline' : 'not-found');
      const replay = unwrap(replayOf(app.session.rules, deal, { ...record, moves: found.value }));
      player = new ReplayPlayer(replay, app.turns, app.kit.stage.motion);
      setSearch(player);
    });
    return () => {
      stop();
      end();
    };
  }, [app]);
  return search;
}

function Status({ search }: { search: Exclude<Search, ReplayPlayer> }): VNode {
  const words = {
    searching: t`Searching…`,
    offline: t`The solution needs the network the first time.`,
    'not-found': t`No solution was found.`,
  };
  return (
    <p class="replay-status" role="status">
      {words[search]}
    </p>
  );
}

/** Marks each move on the board before it is made. */
function Controls({ view: { app, board, theme }, player }: { view: View; player: ReplayPlayer }): VNode {
  const { state } = app;
  const next = player.replay.record.moves[player.done.value] as Move | undefined;
  const marked = app.turns.busy ? undefined : next;
  useEffect(() => {
    if (app.turns.isWatching) board.picture.mark(state, undefined, marked);
  }, [state, marked]);
  return <ReplayControls player={player} name={t`Solution`} speech={next ? describeSlide(theme, state, next) : ''} />;
}

export function Solution({ view, onClose }: { view: View; onClose?: () => void }): VNode {
  const search = useSearch(view);
  return (
    <Dialog title={view.app.deal.optimum ? t`Shortest Solution` : t`Solution`} class="replay" onClose={onClose}>
      {typeof search === 'string' ? <Status search={search} /> : <Controls view={view} player={search} />}
    </Dialog>
  );
}
