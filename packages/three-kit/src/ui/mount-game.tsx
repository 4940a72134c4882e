import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { GameState } from '@puzzle/engine';
import type { ComponentChildren, VNode } from 'preact';
import type { GameApp } from '../app/game-app';
import type { Controls } from '../board/controls';
import { type Gesture, trackPointer } from '../board/track-pointer';
import type { Kit } from '../kit';
import { OnDemand } from '../page/on-demand';
import type { BoardView } from '../play/board-view';
import type { Deal } from '../play/game';
import type { TurnController } from '../play/turn-controller';
import { type Message, translate } from '../words/message';
import { Confirm } from './dialog';
import { LoadingDialog, NoConnection } from './loading-dialog';
import { Mirror, type MirrorCell } from './mirror';
import { mountPage, Page } from './page';
import { ResumeDialog } from './resume-dialog';

/** Dialogs, by the names that `kit.show` takes. */
export type ScreenTable = Record<string, () => VNode>;

/** All that a player sees and touches of a game. */
export interface GameUi<State, Move, Event> {
  readonly board: BoardView<State, Move, Event>;
  readonly controls: Controls;
  /** The board for keyboards and screen readers. */
  readonly mirror: { readonly label: Message; cells(state: State): readonly (readonly MirrorCell[])[] };
  /** Above the board in portrait, and left of it in landscape. */
  readonly hud: ComponentChildren;
  /** Below the board, or right of it. */
  readonly dock: ComponentChildren;
  /** Laid over the picture. */
  readonly overlay?: ComponentChildren;
  /** Words of the game's own that go where tips go, and that the board keeps clear of. */
  readonly banner?: ComponentChildren;
  /** These or `laterScreens` need a `result`, and may replace the kit's `restart` and `resume`. */
  readonly screens?: ScreenTable;
  /** Dialogs that are downloaded once the board is playable. */
  readonly laterScreens?: () => Promise<ScreenTable>;
}

type Turns = Pick<TurnController<Deal<unknown>, unknown, GameState, unknown, unknown>, 'beginInput' | 'state'>;

/** Later downloads wait this long, or until the first gesture, so that they do not slow the first frames. */
const LATER_MS = 2000;

function followPointer(kit: Kit, turns: Turns, controls: Controls): void {
  const tap: Gesture = {
    release(point): void {
      const place = controls.grid.locate(kit.stage.rayThrough(point));
      const cell = place && controls.grid.cellAt(place);
      if (cell) controls.tap(cell);
    },
  };
  const cancel = trackPointer(
    kit.canvas,
    {
      press: (point) => (turns.beginInput() ? (controls.press ? controls.press(point) : tap) : undefined),
      hover: (point) => controls.hover?.(point),
    },
    kit.lifetime,
  );
  // A gesture does not outlive the position that it began in, nor go on behind a dialog.
  computed(() => kit.screen ?? turns.state).subscribe(cancel);
}

function downloadLater(downloads: readonly (() => unknown)[], lifetime: AbortSignal): void {
  const started = new AbortController();
  const start = (): void => {
    if (started.signal.aborted || lifetime.aborted) return;
    started.abort();
    for (const download of downloads) download();
  };
  lifetime.addEventListener('abort', () => started.abort());
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, start, { signal: started.signal });
  requestAnimationFrame(() => setTimeout(start, LATER_MS));
}

/** Puts a game's picture, controls and dialogs on the page, and starts its turns. Resolves once it is playable. */
export async function mountGame<D extends Deal<Config>, Config, State extends GameState, Move, Event>(
  app: GameApp<D, Config, State, Move, Event, never>,
  ui: GameUi<State, Move, Event>,
): Promise<void> {
  const { kit, turns, session, community } = app;
  const { controls, mirror, laterScreens } = ui;
  const later = laterScreens && new OnDemand(laterScreens, kit.lifetime);
  const kitScreens: ScreenTable = {
    restart: () => (
      <Confirm
        title={t`Start again?`}
        text={t`Your moves on this board will be lost.`}
        action={t`Restart`}
        onConfirm={() => session.restart()}
      />
    ),
    resume: () => <ResumeDialog onResume={() => session.open(app.deal)} onRestart={() => session.restart()} />,
  };
  const readyScreens: ScreenTable = { 'no-connection': () => <NoConnection />, ...ui.screens };
  const isLoading = (screen?: string): screen is string =>
    Boolean(later && screen && !readyScreens[screen] && !later.loaded.value);

  const Board = (): VNode => (
    <Mirror
      rules={session.rules.RULES}
      label={translate(mirror.label)}
      grid={controls.grid}
      cells={mirror.cells(app.state)}
      busy={turns.busy || (kit.screen === 'result' && isLoading('result') && !later?.failed.value)}
      onActivate={(cell) => turns.beginInput() && controls.tap(cell)}
      onPush={controls.push && ((cell, step) => turns.beginInput() && Boolean(controls.push?.(cell, step)))}
      onFocusCell={(cell) => controls.focus?.(cell)}
    />
  );

  function GamePage(): VNode {
    const screens = { ...kitScreens, ...readyScreens, ...later?.loaded.value };
    const { screen } = kit;
    if (later && isLoading(screen)) {
      screens[screen] = () => <LoadingDialog load={() => later.load()} failed={later.failed.value} />;
    }
    return (
      <Page hud={ui.hud} dock={ui.dock} banner={ui.banner} position={app.state} screens={screens} community={community}>
        <Board />
        {ui.overlay}
      </Page>
    );
  }

  turns.attach(ui.board);
  followPointer(kit, turns, controls);
  addEventListener('keydown', ({ key }) => key === 'Escape' && !kit.screen && controls.dropChoice?.(), {
    capture: true,
    signal: kit.lifetime,
  });
  kit.lifetime.addEventListener('abort', () => turns.dispose());
  await mountPage(kit, <GamePage />);
  turns.start();
  downloadLater([() => later?.load(), ...app.laterDownloads], kit.lifetime);
}
