import type { GameState } from '@puzzle/engine';
import type { GameApp } from '../app/game-app';
import type { Deal } from '../play/game';

export const TRIAL_ID = 'editor-trial';
/** What the vault calls a trial's saved game, before its seed. */
const TRIAL_SLOT = `game:${TRIAL_ID}@`;

/** Plays drafts on the real board, and leads back to the editor and to the game that was there before. */
export class Trial<D extends Deal<Config>, Config, State extends GameState, Move, Event> {
  /** The screens that the trial was started from. */
  private origin: readonly string[] = [];
  /** A deal, or the id of the level that follows one that was won. */
  private before?: D | string;

  constructor(private readonly app: GameApp<D, Config, State, Move, Event, never>) {
    // Such as when Move Progress opens a level.
    app.session.onOpen(() => app.deal.id !== TRIAL_ID && this.end());
    this.dropSaves();
  }

  /** The deal takes the id `TRIAL_ID`. Being `linked`, it leaves the page to come back to the player's own game. */
  start(draft: D, origin: readonly string[] = this.origin): void {
    const { app } = this;
    const { campaign, deal, index, state } = app;
    if (deal.id !== TRIAL_ID) {
      this.before = state.status === 'won' && index >= 0 ? campaign.levels[campaign.next(index)].id : deal;
    }
    this.origin = origin;
    this.dropSaves();
    app.session.open({ ...draft, id: TRIAL_ID, linked: true });
    app.kit.screens.detour.value = { depth: origin.length + 1, leave: () => this.leave() };
  }

  async leave(to: readonly string[] = this.origin): Promise<void> {
    const { app, before } = this;
    if (typeof before === 'string') await app.open(before);
    else if (before) app.session.open(before);
    if (app.deal.id !== TRIAL_ID) for (const screen of to) app.kit.show(screen);
  }

  private end(): void {
    const { detour } = this.app.kit.screens;
    if (!detour.peek()) return;
    detour.value = undefined;
    this.dropSaves();
  }

  /** A trial is saved as any game is, but nothing ever comes back to it. */
  private dropSaves(): void {
    const { vault } = this.app.kit;
    for (const name of vault.names()) if (name.startsWith(TRIAL_SLOT)) vault.remove(name);
  }
}
