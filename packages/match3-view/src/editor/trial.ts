import type { Match3App } from '../play/game';
import type { Level } from '../play/levels';
import { customLevel } from './custom-level';
import type { Draft } from './draft/draft';
import { FIRST_SEED, playableConfig, type StartRules, startError } from './review/start-error';

export const TRIAL_ID = 'editor-trial';
/** What the vault calls a trial's saved game, before its seed. */
const TRIAL_SLOT = `game:${TRIAL_ID}@`;

/** Plays drafts on the real board, and leads back to the editor and to the game that was there before. */
export class Trial {
  /** The screens that the trial was started from. */
  private origin: readonly string[] = [];
  /** A deal, or the id of the level that follows one that was won. */
  private before?: Level | string;

  constructor(
    private readonly app: Match3App,
    private readonly rules: StartRules,
  ) {
    // Such as when Move Progress opens a level.
    app.session.onOpen(() => app.deal.id !== TRIAL_ID && this.end());
    this.dropSaves();
  }

  /** The draft must be one that `startError` passes. */
  start(draft: Draft, origin: readonly string[] = this.origin): void {
    const { app } = this;
    const { campaign, deal, index, state } = app;
    if (deal.id !== TRIAL_ID) {
      this.before = state.status === 'won' && index >= 0 ? campaign.levels[campaign.next(index)].id : deal;
    }
    const [fresh] = crypto.getRandomValues(new Uint32Array(1));
    const seed = startError(this.rules, playableConfig(draft), fresh) ? FIRST_SEED : fresh;
    this.origin = origin;
    this.dropSaves();
    app.session.open(customLevel(draft, TRIAL_ID, seed));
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
