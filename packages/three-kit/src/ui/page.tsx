import { type ComponentChildren, render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Community } from '../community';
import type { Kit } from '../kit';
import type { OnlineScreen } from '../online/index';
import { dropSecondTaps } from '../page/double-tap';
import { closeDialogsOnBack } from '../page/history';
import { keepOffline } from '../page/offline';
import { CommunityContext, LoadedScreen } from './community';
import { KitContext, useKit } from './context';
import { Toasts, type ToastsProps } from './toasts';

export interface PageProps extends ToastsProps {
  /** Above the board in portrait, and left of it in landscape. */
  readonly hud: ComponentChildren;
  /** Below the board, or right of it. */
  readonly dock: ComponentChildren;
  /** The mirror, and anything else that is laid over the picture. */
  readonly children: ComponentChildren;
  /** The dialogs, by the names that `kit.show` takes. */
  readonly screens: Record<string, () => VNode>;
  /** Adds the screens `ranking`, `name`, `share` and `move`, and the buttons that lead to them. */
  readonly community?: Community;
}

/** The layout of every game. The camera fits the board into whatever room the HUD and the dock leave. */
export function Page({ hud, dock, screens, community, banner, position, children }: PageProps): VNode {
  const { stage, screen } = useKit();
  const space = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (space.current) stage.setSpace(space.current);
  }, [stage]);
  return (
    <main class="page" data-screen={screen}>
      <h1 class="unseen">{document.title}</h1>
      <div class="hud">{hud}</div>
      <div class="board-space" ref={space}>
        <Toasts banner={banner} position={position} />
      </div>
      {children}
      <div class="dock">{dock}</div>
      {screen && (
        <div key={screen} class="screen">
          <CommunityContext.Provider value={community}>
            {screens[screen]?.() ?? (community && <LoadedScreen community={community} name={screen as OnlineScreen} />)}
          </CommunityContext.Provider>
        </div>
      )}
    </main>
  );
}

/** Renders a game's page over its canvas and starts the stage. Resolves once the board is drawn. */
export async function mountPage(kit: Kit, page: VNode): Promise<void> {
  const { lifetime: signal } = kit;
  const dismissNotices = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape') return;
    // Escape in a dialog is meant for the dialog, so the tips that wait behind it stay.
    if (!kit.screen) kit.tips.clear();
    kit.notices.dismiss();
  };
  addEventListener('keydown', dismissNotices, { capture: true, signal });
  // Browsers ring the button that a dialog focuses even for a player who has never touched a key.
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => document.body.classList.toggle('pointing', type === 'pointerdown'), {
      capture: true,
      signal,
    });
  }
  dropSecondTaps(signal);
  closeDialogsOnBack(kit.screens, signal);
  const root = document.body.appendChild(document.createElement('div'));
  render(<KitContext.Provider value={kit}>{page}</KitContext.Provider>, root);
  signal.addEventListener('abort', () => {
    render(null, root);
    root.remove();
  });
  kit.stage.start();
  await kit.stage.nextFrame();
  document.querySelector('.splash')?.remove();
  keepOffline(signal);
}
