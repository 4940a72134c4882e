import { effect, signal } from '@preact/signals';
import { type Config, type Event, type Move, rules, type State } from '@puzzle/slide-core';
import { type Campaign, Community, dateOf, type Kit, leaveLink, Session } from '@puzzle/three-kit';
import { daily, LEVELS_A_CHAPTER, type Level } from '../levels';
import { easyMove } from '../solver/easy-move';
import { solveInWorker } from '../solver/solve-in-worker';
import type { SoundName } from '../sound';
import { starsFor } from '../stars';
import { LotView } from '../view/lot-view';
import { introduce } from './lessons';
import { countOf, describeSlide } from './words';

export type ParkingKit = Kit<SoundName>;

/** More moves than this are worth a question before Restart. */
const MOVES_WORTH_KEEPING = 2;

/** The game: it takes slides from the controls to the rules, and their events to the view. */
export class Parking {
  readonly session: Session<Level, Config, State, Move, Event>;
  readonly community: Community;
  readonly view: LotView;
  readonly selected = signal<string | undefined>(undefined);
  /** The slide that the hand is showing. */
  readonly advice = signal<Move | undefined>(undefined);
  readonly thinking = signal(false);
  /** Sequences of events still playing. Drawing the first board counts as one. */
  readonly playing = signal(1);

  constructor(
    readonly kit: ParkingKit,
    readonly campaign: Campaign<Level>,
    first: Level,
  ) {
    this.session = new Session(
      {
        rules,
        vault: kit.vault,
        progress: kit.progress,
        starsFor: ({ state, deal, aids }) => starsFor(state.moves, deal.optimum, aids),
        sameTurn: (earlier, later) => earlier.piece === later.piece,
      },
      first,
    );
    this.community = new Community(kit, {
      session: this.session,
      catalogue: { campaign, daily },
      server: import.meta.env.VITE_LEADERBOARD_URL,
      unit: 'moves',
      barredAid: 'hint',
      linkTo: ({ deal }) => ({ board: deal.id }),
    });
    this.view = new LotView(kit, this.state, this.chapter);
    this.session.onOpen(() => {
      this.view.show(this.state, this.chapter);
      this.playing.value = 0;
      kit.showBoard();
      this.greet();
    });
    effect(() => this.view.mark(this.state, this.selected.value, this.advice.value));
    this.greet();
  }

  get state(): State {
    return this.session.game.state;
  }

  /** -1 on a daily, or a board from a link. */
  get index(): number {
    return this.campaign.indexOf(this.session.game.deal.id);
  }

  /** Set on a daily. */
  get date(): string | undefined {
    return dateOf(this.session.game.deal.id);
  }

  get chapter(): number {
    return Math.max(0, Math.floor(this.index / LEVELS_A_CHAPTER));
  }

  /** Returns whether the rules allowed it. */
  slide(move: Move): boolean {
    const step = this.session.play(move);
    if (!step.ok) return false;
    const ending = this.state.status === 'won' ? ' Level won.' : '';
    this.kit.notices.say(`${describeSlide(this.state, move)}. ${countOf(this.state.moves, 'move')}.${ending}`);
    this.animate(this.view.play(step.value.events));
    return true;
  }

  undo(): void {
    if (!this.session.canUndo) return;
    this.selected.value = undefined;
    this.animate(this.view.rewind(this.session.undo()));
    this.kit.notices.say(`Move undone. ${countOf(this.state.moves, 'move')}.`);
  }

  askToRestart(): void {
    if (this.state.status === 'playing' && this.state.moves > MOVES_WORTH_KEEPING) this.kit.show('restart');
    else this.session.restart();
  }

  open(index: number): void {
    leaveLink();
    this.session.open(this.campaign.levels[index]);
  }

  openNext(): void {
    this.open(this.campaign.next(this.index < 0 ? undefined : this.index));
  }

  askForHint(): void {
    const costsRank = this.date && this.community.options.server && !this.session.game.aids.includes('hint');
    if (costsRank) this.kit.show('hint');
    else this.hint();
  }

  async hint(): Promise<void> {
    const { state, kit } = this;
    if (this.thinking.value || state.status !== 'playing') return;
    this.thinking.value = true;
    const solution = await solveInWorker(state);
    this.thinking.value = false;
    if (state !== this.state) return;
    if (!solution.ok) return kit.notices.warn(`No hint: ${solution.error.message}.`);
    if (!this.session.game.aids.includes('hint')) kit.notices.show({ text: 'A hinted win earns up to two stars.' });
    this.session.markAid('hint');
    this.selected.value = undefined;
    this.advice.value = solution.value[0];
    kit.sound.play('hint');
    kit.notices.say(`Hint: ${describeSlide(state, solution.value[0])}.`);
  }

  private async animate(sequence: Promise<void>): Promise<void> {
    this.playing.value++;
    this.guide();
    await sequence;
    this.playing.value--;
    if (this.playing.value === 0 && this.session.game.outcome) this.kit.show('result');
  }

  private greet(): void {
    this.selected.value = undefined;
    this.guide();
    introduce(this.kit, this.state, this.view.pictures);
  }

  /** Someone who has never won is led through the first level, at no cost in stars. */
  private guide(): void {
    const isNew = this.index === 0 && this.campaign.totalStars === 0;
    this.advice.value = isNew ? easyMove(this.state) : undefined;
  }
}
