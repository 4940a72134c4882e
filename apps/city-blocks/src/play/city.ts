import { signal } from '@preact/signals';
import { type Config, cells, type Event, type Move, type Place, preview, rules, type State } from '@puzzle/merge-core';
import {
  type Catalogue,
  Community,
  type Deal,
  firstDeal,
  type Kit,
  leaveLink,
  Session,
  seedOn,
} from '@puzzle/three-kit';
import type { SoundName } from '../sound';
import { CityView } from '../view/city-view';
import { describeTurn } from './words';

const OWN_CITY: Deal<Config> = { id: 'city', config: {} };
const CATALOGUE: Catalogue<Deal<Config>> = {
  modes: [OWN_CITY],
  daily: (date) => ({ ...OWN_CITY, seed: seedOn(date) }),
};

/** How much faster a turn plays once the next is waiting. */
const HURRY = 5;

/** The game: it takes moves from the controls to the rules, and their events to the view. */
export class City {
  readonly session: Session<Deal<Config>, Config, State, Move, Event>;
  readonly community: Community;
  readonly view: CityView;
  /** Turns still playing. Drawing the first board counts as one. */
  readonly playing = signal(1);
  /** Undo goes back one turn and no further, since an earlier change could alter what was dealt after it. */
  private readonly undone = signal(false);
  private turns = Promise.resolve();

  constructor(readonly kit: Kit<SoundName>) {
    const { deal: first, complaint } = firstDeal(CATALOGUE, kit, rules.VERSION);
    if (complaint) kit.notices.warn(complaint);
    this.session = new Session(
      { rules, vault: kit.vault, progress: kit.progress, starsFor: () => 0, sameTurn: ({ type }) => type === 'joker' },
      first,
    );
    this.community = new Community(kit, {
      session: this.session,
      catalogue: CATALOGUE,
      server: import.meta.env.VITE_LEADERBOARD_URL,
      rankings: [{ ...OWN_CITY, name: 'All cities' }],
      unit: 'people',
      barredAid: 'undo',
    });
    this.view = new CityView(kit, this.state);
    this.undone.value = this.usedUndo;
    this.session.onOpen(() => {
      this.view.show(this.state);
      this.turns = Promise.resolve();
      this.playing.value = 0;
      this.undone.value = this.usedUndo;
      kit.showBoard();
    });
  }

  get state(): State {
    return this.session.game.state;
  }

  /** A daily or a link's city, which deals the same each time. */
  get isVisiting(): boolean {
    return this.session.game.deal.seed !== undefined;
  }

  get usedUndo(): boolean {
    return this.session.game.aids.includes('undo');
  }

  get canUndo(): boolean {
    return this.session.canUndo && !this.undone.value;
  }

  /** Shows the ghost on a cell, or nowhere. Returns whether it could stand there. */
  aim(cell: Place | undefined): boolean {
    const outcome = cell && preview(this.state, { type: 'place', row: cell.row, col: cell.col });
    const merging = outcome?.ok ? new Set(outcome.value.merges.flat().map(({ id }) => id)) : undefined;
    this.view.aim(cell && merging && { ...cell, tier: this.state.queue[0], merging });
    return merging !== undefined;
  }

  /** Builds on an empty cell, or tells what stands on a full one. */
  tap({ row, col }: Place): void {
    const cell = cells(this.state)[row][col];
    this.view.aim(undefined);
    if (cell.type === 'building') this.view.describe({ ...cell, row, col });
    else this.play({ type: 'place', row, col });
  }

  buy(tier: number): void {
    this.kit.showBoard();
    this.play({ type: 'joker', tier });
  }

  askToUndo(): void {
    if (this.usedUndo) this.undo();
    else this.kit.show('undo');
  }

  undo(): void {
    this.kit.showBoard();
    if (!this.canUndo) return;
    const events = this.session.undo();
    const { state } = this;
    this.undone.value = true;
    this.kit.notices.say(`Undone. ${describeTurn([], state)}`);
    this.animate(() => this.view.rewind(events, state));
  }

  askForNewCity(): void {
    if (this.state.status === 'playing' && this.state.placements) this.kit.show('restart');
    else this.session.restart();
  }

  /** Leaves a daily or a link's city for the player's own. */
  goHome(): void {
    leaveLink();
    this.session.open(OWN_CITY);
  }

  private play(move: Move): void {
    const step = this.session.play(move);
    if (!step.ok) return;
    const { kit } = this;
    const { state, events } = step.value;
    this.undone.value = false;
    kit.progress.reach('population', state.score);
    kit.progress.reach('tier', state.highestTier);
    kit.progress.reach('chain', state.longestChain);
    if (state.status !== 'playing') kit.progress.count('cities');
    kit.vibrate(events.some(({ type }) => type === 'merged') ? [50, 50, 50] : 50);
    kit.notices.say(describeTurn(events, state));
    this.animate(() => this.view.play(events));
  }

  /** Turns play one after another, so the player never has to wait to move. */
  private animate(turn: () => Promise<void>): void {
    const { motion } = this.kit.stage;
    if (this.playing.value++) motion.speed = HURRY;
    this.turns = this.turns.then(async () => {
      await turn();
      if (--this.playing.value <= 1) motion.speed = 1;
      if (!this.playing.value && this.session.game.outcome) this.kit.show('result');
    });
  }
}
