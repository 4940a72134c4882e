import { signal } from '@preact/signals';
import { type Config, type Event, hint, type Move, type Pack, rules, type State } from '@puzzle/match3-core';
import { Campaign, Community, firstDeal, leaveLink, Session } from '@puzzle/three-kit';
import { BoardView } from '../picture/board-view';
import type { Match3Kit, Theme } from '../theme';
import { Director } from './director';
import { Teacher } from './lessons';
import { dailyOn, type Level, levelsOf, readPacks, starsFor } from './levels';
import { Show } from './show';
import { Tableau } from './tableau';
import { Tally } from './tally';
import { describeTurn } from './words';

/** The name of the setting. */
export const HINTS = 'hints';
const IDLE_MS = 6000;
/** More moves than this are worth a question before Restart. */
const MOVES_WORTH_KEEPING = 1;

/** The game: it takes swaps from the controls to the rules, and their events to the director. */
export class Match3 {
  readonly packs: readonly Pack[];
  readonly campaign: Campaign<Level>;
  readonly endless?: Level;
  readonly session: Session<Level, Config, State, Move, Event>;
  readonly community: Community;
  readonly tableau = new Tableau();
  readonly tally = new Tally();
  readonly view: BoardView;
  readonly show: Show;
  readonly teacher: Teacher;
  /** True until the board is first drawn, and while events play. */
  readonly busy = signal(true);
  private readonly director: Director;
  /** A swap that was asked for while events played, and the pieces that it meant. */
  private waiting?: { readonly move: Move; readonly pieces: string };
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly kit: Match3Kit,
    readonly theme: Theme,
  ) {
    const { vault, progress } = kit;
    this.packs = readPacks(theme.packs);
    this.campaign = new Campaign(levelsOf(this.packs), progress);
    this.endless = theme.endless && { ...theme.endless, chapter: 0 };
    const { levels } = this.campaign;
    const modes = this.endless ? [this.endless] : [];
    const catalogue = { campaign: this.campaign, modes, daily: (date: string) => dailyOn(theme.dailies, levels, date) };
    const { deal: first, complaint } = firstDeal(catalogue, kit, rules.VERSION);
    if (complaint) kit.notices.warn(complaint);
    this.session = new Session({ rules, vault, progress, starsFor: ({ deal, state }) => starsFor(deal, state) }, first);
    this.community = new Community(kit, {
      session: this.session,
      catalogue,
      server: theme.leaderboard,
      rankings: [...modes, ...levels.map((level, index) => ({ ...level, name: `Level ${index + 1}: ${level.name}` }))],
      unit: 'points',
    });
    this.view = new BoardView(kit, theme, this.tableau, this.state);
    this.teacher = new Teacher(kit, theme, this.view.pictures);
    this.show = new Show(kit, theme, this.view, this.tally, this.teacher);
    this.director = new Director(this.tableau, kit.stage.motion, this.show);
    this.lay();
    kit.settings.current.subscribe(() => {
      if (!kit.settings.isOn(HINTS, true)) this.view.hint.value = undefined;
    });
    this.session.onOpen(() => {
      kit.stage.motion.clear();
      this.lay();
      this.view.sweepIn();
      kit.showBoard();
      this.begin();
    });
  }

  get state(): State {
    return this.session.game.state;
  }

  get level(): Level {
    return this.session.game.deal;
  }

  /** -1 outside the campaign. */
  get index(): number {
    return this.campaign.indexOf(this.level.id);
  }

  /** Someone who has never won gets a hand to show the first move. */
  get isNewcomer(): boolean {
    return this.campaign.totalStars === 0 && this.state.moves === 0;
  }

  /** Call it once the board is drawn. */
  begin(): void {
    const { state, level, kit } = this;
    this.teacher.meetBoard(state, state.moves || kit.progress.best(level.id) ? undefined : level.tip);
    this.rest();
  }

  async swap(move: Move): Promise<void> {
    if (this.state.status !== 'playing') return;
    this.view.selected.value = undefined;
    if (this.busy.value) {
      const pieces = this.piecesOf(move);
      if (pieces) this.waiting = { move, pieces };
      return;
    }
    this.busy.value = true;
    this.view.hint.value = undefined;
    clearTimeout(this.idleTimer);
    const step = this.session.play(move);
    if (step.ok) {
      // First, since an end dialog silences the live region behind it.
      this.kit.notices.say(describeTurn(this.theme, step.value.events, step.value.state));
      await this.director.play(step.value.events);
    } else {
      const stuck = step.error.code !== 'no-match';
      this.show.refuse(stuck);
      this.kit.notices.say(stuck ? 'That piece cannot move.' : 'No match.');
      await this.director.refuse(move, stuck ? 0.08 : 0.85);
    }
    this.rest();
  }

  askToRestart(): void {
    if (this.state.status === 'playing' && this.state.moves > MOVES_WORTH_KEEPING) this.kit.show('restart');
    else this.session.restart();
  }

  open(level: Level): void {
    leaveLink();
    this.session.open(level);
  }

  /** What Continue and Escape lead to once a game is over. */
  carryOn(): void {
    if (this.state.status === 'won') this.open(this.campaign.levels[this.campaign.next(this.index)]);
    else this.session.restart();
  }

  private lay(): void {
    this.waiting = undefined;
    this.tableau.reset(this.state);
    this.tally.reset(this.state);
    this.view.lay(this.state, this.level.chapter);
    this.show.reset();
  }

  private rest(): void {
    const { waiting, kit, view } = this;
    this.waiting = undefined;
    this.busy.value = false;
    kit.stage.motion.speed = 1;
    clearTimeout(this.idleTimer);
    if (this.session.game.outcome) kit.show('result');
    else if (waiting && waiting.pieces === this.piecesOf(waiting.move)) this.swap(waiting.move);
    else if (this.isNewcomer) view.hint.value = hint(this.state);
    else {
      this.idleTimer = setTimeout(() => {
        if (kit.settings.isOn(HINTS, true)) view.hint.value = hint(this.state);
      }, IDLE_MS);
    }
  }

  private piecesOf({ from, to }: Move): string | undefined {
    const [a, b] = [from, to].map((cell) => this.tableau.actorAt(cell));
    return a && b && `${a.piece.id} ${b.piece.id}`;
  }
}
