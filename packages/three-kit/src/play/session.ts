import { batch, type Signal, signal } from '@preact/signals';
import { type GameRecord, type GameState, ok, type Result, type Rules, type Step, unwrap } from '@puzzle/engine';
import type { Progress } from '../saves/progress';
import type { Vault } from '../saves/vault';
import { dateOf, today } from './daily';
import type { AnyRules, Deal, Game, Help, Outcome, TypesOf } from './game';
import { recordPeaks, recordResult, recordUnfinished } from './rewards';
import { isUntouched } from './saved-game';
import { SavedGames } from './saved-games';

/** How a game is played and judged. A `Session` that is given only these stores nothing. */
export interface PlayOptions<D, Config, State extends GameState, Move, Event> {
  readonly rules: Rules<Config, State, Move, Event>;
  /**
   * What a finished game earns, from 0 to 3; `undefined` if it is no best at all, like a lost level.
   * By default a win earns 3.
   */
  readonly starsFor?: (game: Game<D, Config, State, Move>) => number | undefined;
  /** Whether two moves in a row are one step for undo. */
  readonly sameTurn?: (earlier: Move, later: Move) => boolean;
  /** Whether the moves of a turn have put everything back. They then leave the record, and cost nothing. */
  readonly isWasted?: (turn: readonly Move[]) => boolean;
  /** The aids that a restart does not clear, since the player still knows what they showed. */
  readonly lastingAids?: readonly string[];
  /**
   * Keeps a result in a form of the game's own, and returns whether it beat an earlier one. Where it returns nothing,
   * the result is kept as a best, with its record.
   */
  readonly keepOwnResult?: (
    game: Game<D, Config, State, Move>,
    stars: number,
    progress: Progress,
  ) => boolean | undefined;
  /** Says which moves are help, such as boosters. */
  readonly helpFor?: (config: Config, move: Move) => Help<Config> | undefined;
  /** Undo takes back the last turn and no more, until another is played. */
  readonly undoOnce?: boolean;
  /** Undo also takes back the turn that lost a game. Its result stays, and it goes on with the aid `reopened` too. */
  readonly undoesLoss?: boolean;
  /** Whether a game is played for its score alone, which then counts even if the player restarts. */
  readonly isEndless?: (game: Game<D, Config, State, Move>) => boolean;
  /** Figures whose highest values are kept in `Progress`. They are taken as a game ends, so undo cannot skew them. */
  readonly peaksOf?: (state: State) => Readonly<Record<string, number>>;
}

export interface SessionOptions<D, Config, State extends GameState, Move, Event>
  extends PlayOptions<D, Config, State, Move, Event> {
  readonly vault: Vault;
  readonly progress: Progress;
  readonly starsFor: (game: Game<D, Config, State, Move>) => number | undefined;
  /** A finished game stays saved until `markResultSeen`, so that a reload brings its result back. */
  readonly keepsResult?: boolean;
}

/** The type of a core's session, such as `SessionOf<typeof rules>`, or `SessionOf<typeof rules, Level>`. */
export type SessionOf<R extends AnyRules, D extends Deal<TypesOf<R>['config']> = Deal<TypesOf<R>['config']>> = Session<
  D,
  TypesOf<R>['config'],
  TypesOf<R>['state'],
  TypesOf<R>['move'],
  TypesOf<R>['event']
>;

const withAid = (aids: readonly string[], aid: string): string[] => [...new Set([...aids, aid])];

const threeForAWin = ({ state }: { state: GameState }): number | undefined => (state.status === 'won' ? 3 : undefined);

/** Owns the game in progress: its record, undo, saves and result. Each deal has a saved game of its own. */
export class Session<D extends Deal<Config>, Config, State extends GameState, Move, Event> {
  /** A replay that is on show in place of the player's own game. It is never saved, judged or played on. */
  readonly watched = signal<Game<D, Config, State, Move> | undefined>(undefined);
  private readonly current: Signal<Game<D, Config, State, Move>>;
  private readonly saves?: SavedGames<Config, State, Move>;
  private readonly openers = new Set<() => void>();
  private readonly finishers = new Set<(game: Game<D, Config, State, Move>) => void>();
  private readonly players = new Set<(move: Move) => void>();
  private resultKept = false;

  constructor(
    private readonly options: PlayOptions<D, Config, State, Move, Event> &
      Partial<SessionOptions<D, Config, State, Move, Event>>,
    first: D,
  ) {
    const saves = options.vault && new SavedGames(options.rules, options.vault);
    this.saves = saves;
    saves?.pruneDailies(first);
    const ended = options.keepsResult ? saves?.loadResult(first) : undefined;
    this.resultKept = ended !== undefined;
    this.current = signal(ended ? { ...ended, deal: first } : this.keep(this.load(first) ?? this.dealAfresh(first)));
    saves?.watch(
      () => this.own.deal,
      () => this.followOtherTab(),
    );
  }

  /** The game on show. It is a signal's value: components and effects that read it follow it. */
  get game(): Game<D, Config, State, Move> {
    return this.watched.value ?? this.own;
  }

  private get own(): Game<D, Config, State, Move> {
    return this.current.value;
  }

  get rules(): Rules<Config, State, Move, Event> {
    return this.options.rules;
  }

  /** Calls back as a game ends, unless it is no best at all. */
  onFinish(listener: (game: Game<D, Config, State, Move>) => void): void {
    this.finishers.add(listener);
  }

  /** Calls back with each move that the rules take, once it is saved. */
  onPlay(listener: (move: Move) => void): void {
    this.players.add(listener);
  }

  /** Calls back whenever the board is replaced instead of moved on. */
  onOpen(listener: () => void): void {
    this.openers.add(listener);
  }

  /** Resumes the deal's saved game, or starts one. The game that is left stays saved. */
  open(deal: D): void {
    this.saves?.leave(this.own.deal, deal);
    this.begin(this.load(deal) ?? this.dealAfresh(deal));
  }

  /** Deals again, in place of the deal's saved game. */
  restart(): void {
    const { progress, rules, isEndless, peaksOf, lastingAids } = this.options;
    const givenUp = this.savedGame(this.own.deal);
    if (progress && givenUp && isEndless?.(givenUp)) {
      recordUnfinished(progress, givenUp, rules.rankOf(givenUp.state));
      recordPeaks(progress, peaksOf?.(givenUp.state) ?? {});
    }
    const aids = this.own.outcome ? [] : this.own.aids.filter((aid) => lastingAids?.includes(aid));
    this.begin({ ...this.dealAfresh(this.own.deal), aids, late: this.own.late });
  }

  /** A deal's saved game, if the player has made a start on it. */
  savedGame(deal: D): Game<D, Config, State, Move> | undefined {
    const saved = this.load(deal);
    return saved && !isUntouched(saved) ? saved : undefined;
  }

  /** The states of all the saved games, of any deal. */
  savedStates(): State[] {
    return this.saves?.unfinished().map(({ state }) => state) ?? [];
  }

  /** Applies a move and saves it, so that the caller is free to take its time over the events. */
  play(move: Move): Result<Step<State, Event>> {
    const { rules, helpFor } = this.options;
    const { deal, state, aids, late } = this.own;
    const help = helpFor?.(this.own.record.config, move);
    const record = help ? { ...this.own.record, config: help.config } : this.own.record;
    const before = help ? rules.replay(record) : ok(state);
    const step = before.ok ? rules.apply(before.value, move) : before;
    if (!step.ok) return step;
    const played = this.withoutWastedTurn({ ...record, moves: [...record.moves, move] }, step.value.state);
    batch(() => {
      // Some rules let a lost game go on.
      this.markResultSeen();
      this.moveOn({ deal, ...played, aids: help ? withAid(aids, help.aid) : aids, late });
      for (const listener of this.players) listener(move);
    });
    return ok({ ...step.value, state: played.state });
  }

  get canUndo(): boolean {
    const { deal, record, state, undone } = this.own;
    if (!record.moves.length || undone) return false;
    // To go on would replace any unfinished game that has come from another tab or device.
    return state.status === 'lost' && this.options.undoesLoss ? !this.savedGame(deal) : state.status === 'playing';
  }

  /** Takes back the last turn, and returns the events that it had, for a view to play backwards. */
  undo(): Event[] {
    if (!this.canUndo) return [];
    const { record, aids, outcome } = this.own;
    const marked = withAid(aids, 'undo');
    return this.goBackTo(this.startOfLastTurn(record.moves), outcome ? withAid(marked, 'reopened') : marked);
  }

  /** Takes back the last move, with no aid noted. It is for a move that showed the player nothing, such as a purchase. */
  retract(): Event[] {
    const { record, aids, outcome } = this.own;
    return record.moves.length && !outcome ? this.goBackTo(record.moves.length - 1, aids) : [];
  }

  /** Notes help that the player has had. A restart clears it, unless it is one of the `lastingAids`. */
  markAid(aid: string): void {
    if (!this.own.outcome) this.moveOn({ ...this.own, aids: withAid(this.own.aids, aid) });
  }

  /** Lets go of the finished game that `keepsResult` has kept. */
  markResultSeen(): void {
    if (this.resultKept) this.saves?.removeResult();
    this.resultKept = false;
  }

  private goBackTo(kept: number, aids: readonly string[]): Event[] {
    const { rules, undoOnce } = this.options;
    const { moves } = this.own.record;
    const record = { ...this.own.record, moves: moves.slice(0, kept) };
    const state = unwrap(rules.replay(record));
    let ahead = state;
    const events = moves.slice(kept).flatMap((move) => {
      const step = unwrap(rules.apply(ahead, move));
      ahead = step.state;
      return step.events;
    });
    this.markResultSeen();
    this.moveOn({ deal: this.own.deal, record, state, aids, undone: undoOnce, late: this.own.late });
    return events;
  }

  private startOfLastTurn(moves: readonly Move[]): number {
    let start = moves.length - 1;
    while (start > 0 && this.options.sameTurn?.(moves[start - 1], moves[start])) start--;
    return start;
  }

  private withoutWastedTurn(
    record: GameRecord<Config, Move>,
    state: State,
  ): Pick<Game<D, Config, State, Move>, 'record' | 'state'> {
    const { rules, isWasted } = this.options;
    const start = isWasted && this.startOfLastTurn(record.moves);
    if (!isWasted?.(record.moves.slice(start))) return { record, state };
    const shorter = { ...record, moves: record.moves.slice(0, start) };
    return { record: shorter, state: unwrap(rules.replay(shorter)) };
  }

  private dealAfresh(deal: D): Game<D, Config, State, Move> {
    const { rules } = this.options;
    const seed = deal.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    const record = { rules: rules.RULES, version: deal.version ?? rules.VERSION, config: deal.config, seed, moves: [] };
    const date = dateOf(deal.id);
    const timing = date && date < today() && { late: true };
    return { deal, record, state: unwrap(rules.replay(record)), aids: [], ...timing };
  }

  private load(deal: D): Game<D, Config, State, Move> | undefined {
    const saved = this.saves?.load(deal);
    return saved && { ...saved, deal };
  }

  private moveOn(game: Game<D, Config, State, Move>): void {
    // Whatever follows the game or the progress runs only once both are saved.
    batch(() => {
      this.current.value = this.keep(game);
    });
  }

  private begin(game: Game<D, Config, State, Move>): void {
    this.markResultSeen();
    this.moveOn(game);
    this.announceOpening();
  }

  private announceOpening(): void {
    this.watched.value = undefined;
    for (const listener of this.openers) listener();
  }

  private followOtherTab(): void {
    const theirs = this.load(this.own.deal);
    if (!theirs || this.own.outcome) return;
    this.current.value = theirs;
    this.announceOpening();
  }

  private judge(game: Game<D, Config, State, Move>): Outcome {
    const { rules, progress, starsFor = threeForAWin, peaksOf, keepOwnResult } = this.options;
    const stars = starsFor(game);
    const peaks = progress && peaksOf && { raised: recordPeaks(progress, peaksOf(game.state)) };
    if (stars === undefined) return { stars: 0, improved: false, counts: false, ...peaks };
    const improved = progress
      ? (keepOwnResult?.(game, stars, progress) ?? recordResult(progress, game, rules.rankOf(game.state), stars))
      : false;
    for (const listener of this.finishers) listener(game);
    return { stars, counts: true, improved, ...peaks };
  }

  /** Saves a game that goes on. One that is over gains its outcome, and gives up its save. */
  private keep(game: Game<D, Config, State, Move>): Game<D, Config, State, Move> {
    if (game.state.status === 'playing') {
      this.saves?.save(game.deal, game);
      return game;
    }
    const outcome = this.judge(game);
    this.saves?.remove(game.deal);
    this.resultKept = Boolean(this.options.keepsResult);
    if (this.resultKept) this.saves?.keepResult(game.deal, game, outcome);
    return { ...game, outcome };
  }
}
