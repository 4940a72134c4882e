import { batch, type Signal, signal } from '@preact/signals';
import { type GameState, type Result, type Rules, type Step, unwrap, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { merit } from '../saves/merge-progress';
import type { Progress } from '../saves/progress';
import type { Vault } from '../saves/vault';
import { dateOf, today } from './daily';
import { isUntouched, type Played, packGame, unpackGame } from './saved-game';

/** Something to play. An app adds fields of its own, such as a name or star thresholds. */
export interface Deal<Config> {
  /** Permanent: bests and saved games are kept under it. */
  readonly id: string;
  readonly config: Config;
  /** Pins the deal. Without it, each attempt is dealt afresh. */
  readonly seed?: number;
  /** Opened from a link, so it does not displace the game that the page comes back to. */
  readonly linked?: boolean;
  /** Of the rules, where a link names one. The newest otherwise. */
  readonly version?: number;
  /** From a shared link. */
  readonly scoreToBeat?: number;
}

export interface Outcome {
  readonly stars: number;
  /** True when it beat an earlier best. */
  readonly improved: boolean;
  /** False where it is no best at all, like a lost level. */
  readonly counts: boolean;
}

export interface Game<D, Config, State, Move> extends Played<Config, State, Move> {
  /** A game begun before its level was retuned goes on under `record.config`, which then differs from the deal's. */
  readonly deal: D;
  /** Set once the game is over. */
  readonly outcome?: Outcome;
}

export interface SessionOptions<D, Config, State extends GameState, Move, Event> {
  readonly rules: Rules<Config, State, Move, Event>;
  readonly vault: Vault;
  readonly progress: Progress;
  /** What a finished game earns, from 0 to 3; `undefined` if it is no best at all, like a lost level. */
  readonly starsFor: (game: Game<D, Config, State, Move>) => number | undefined;
  /** Whether two moves in a row are one step for undo. */
  readonly sameTurn?: (earlier: Move, later: Move) => boolean;
}

/** What the name of each saved game in the vault starts with. */
export const SLOT_PREFIX = 'game:';

const slotOf = ({ id, seed }: Pick<Deal<unknown>, 'id' | 'seed'>): string =>
  `${SLOT_PREFIX}${id}${seed === undefined ? '' : `@${seed}`}`;

const withAid = (aids: readonly string[], aid: string): string[] => [...new Set([...aids, aid])];

const bookmarkSchema = z.object({ id: z.string(), seed: z.optional(z.number()) });

/** The id and seed of the game that the player left unfinished. */
export const bookmarkIn = (vault: Vault): Pick<Deal<unknown>, 'id' | 'seed'> | undefined =>
  vault.read('bookmark', (data) => validate(bookmarkSchema, data, 'bookmark', 'invalid-save'));

/** Owns the game in progress: its record, undo, saves and result. Each deal has a saved game of its own. */
export class Session<D extends Deal<Config>, Config, State extends GameState, Move, Event> {
  private readonly current: Signal<Game<D, Config, State, Move>>;
  private readonly openers = new Set<() => void>();
  private readonly finishers = new Set<(game: Game<D, Config, State, Move>) => void>();

  constructor(
    private readonly options: SessionOptions<D, Config, State, Move, Event>,
    first: D,
  ) {
    this.current = signal(this.keep(this.load(first) ?? this.dealAfresh(first)));
    options.vault.watch((name) => name === slotOf(this.game.deal) && this.followOtherTab());
  }

  /** A signal's value: components and effects that read it follow it. */
  get game(): Game<D, Config, State, Move> {
    return this.current.value;
  }

  get rules(): Rules<Config, State, Move, Event> {
    return this.options.rules;
  }

  /** Calls back as a game ends, unless it is no best at all. */
  onFinish(listener: (game: Game<D, Config, State, Move>) => void): void {
    this.finishers.add(listener);
  }

  /** Calls back whenever the board is replaced instead of moved on. */
  onOpen(listener: () => void): void {
    this.openers.add(listener);
  }

  /** Resumes the deal's saved game, or starts one. The game that is left stays saved. */
  open(deal: D): void {
    const left = slotOf(this.game.deal);
    const saved = this.load(this.game.deal);
    if (saved && isUntouched(saved) && left !== slotOf(deal)) this.options.vault.remove(left);
    this.begin(this.load(deal) ?? this.dealAfresh(deal));
  }

  restart(): void {
    this.begin(this.dealAfresh(this.game.deal));
  }

  /** Applies a move and saves it, so that the caller is free to take its time over the events. */
  play(move: Move): Result<Step<State, Event>> {
    const { record, state } = this.game;
    const step = this.options.rules.apply(state, move);
    if (!step.ok) return step;
    this.moveOn({ ...this.game, record: { ...record, moves: [...record.moves, move] }, state: step.value.state });
    return step;
  }

  get canUndo(): boolean {
    return this.game.record.moves.length > 0 && this.game.state.status === 'playing';
  }

  /** Takes back the last turn, and returns the events that it had, for a view to play backwards. */
  undo(): Event[] {
    if (!this.canUndo) return [];
    const { rules, sameTurn } = this.options;
    const { moves } = this.game.record;
    let kept = moves.length - 1;
    while (kept > 0 && sameTurn?.(moves[kept - 1], moves[kept])) kept--;
    const record = { ...this.game.record, moves: moves.slice(0, kept) };
    const state = unwrap(rules.replay(record));
    let ahead = state;
    const events = moves.slice(kept).flatMap((move) => {
      const step = unwrap(rules.apply(ahead, move));
      ahead = step.state;
      return step.events;
    });
    this.moveOn({ ...this.game, record, state, aids: withAid(this.game.aids, 'undo') });
    return events;
  }

  /** Notes help that the player has had. Only a restart clears it. */
  markAid(aid: string): void {
    if (!this.game.outcome) this.moveOn({ ...this.game, aids: withAid(this.game.aids, aid) });
  }

  private dealAfresh(deal: D): Game<D, Config, State, Move> {
    const { rules } = this.options;
    const seed = deal.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    const record = { rules: rules.RULES, version: deal.version ?? rules.VERSION, config: deal.config, seed, moves: [] };
    return { deal, record, state: unwrap(rules.replay(record)), aids: [] };
  }

  private load(deal: D): Game<D, Config, State, Move> | undefined {
    const { rules, vault } = this.options;
    const saved = vault.read(slotOf(deal), (data) => unpackGame(rules, data));
    if (saved?.state.status !== 'playing') return undefined;
    const { version, config, moves } = saved.record;
    const retuned =
      version !== (deal.version ?? rules.VERSION) ||
      unwrap(rules.configKey(config)) !== unwrap(rules.configKey(deal.config));
    // Moves only make sense under the rules that they were made in. With none, there is nothing to lose.
    return retuned && !moves.length ? undefined : { ...saved, deal };
  }

  private moveOn(game: Game<D, Config, State, Move>): void {
    // Whatever follows the game or the progress runs only once both are saved.
    batch(() => {
      this.current.value = this.keep(game);
    });
  }

  private begin(game: Game<D, Config, State, Move>): void {
    this.moveOn(game);
    this.announceOpening();
  }

  private announceOpening(): void {
    for (const listener of this.openers) listener();
  }

  private followOtherTab(): void {
    const theirs = this.load(this.game.deal);
    if (!theirs || this.game.outcome) return;
    this.current.value = theirs;
    this.announceOpening();
  }

  private judge(game: Game<D, Config, State, Move>): Outcome {
    const { rules, progress, starsFor } = this.options;
    const stars = starsFor(game);
    if (stars === undefined) return { stars: 0, improved: false, counts: false };
    const rank = rules.rankOf(game.state);
    const { id, linked } = game.deal;
    const earlier = progress.bestScore(id);
    const date = dateOf(id);
    if (date) {
      const onTime = Number(!linked || date === today());
      progress.add({ dailies: { [date]: { stars, merit: merit(rank), better: rank.better, onTime } } });
    } else progress.add({ bests: { [id]: { stars, game: { ...rank, aids: game.aids, record: game.record } } } });
    for (const listener of this.finishers) listener(game);
    return { stars, counts: true, improved: earlier !== undefined && merit(rank) > merit({ ...rank, score: earlier }) };
  }

  /** Saves a game that goes on. One that is over gains its outcome, and gives up its save. */
  private keep(game: Game<D, Config, State, Move>): Game<D, Config, State, Move> {
    const { rules, vault } = this.options;
    const { deal } = game;
    const bookmark = bookmarkIn(vault);
    const bookmarked = bookmark !== undefined && slotOf(bookmark) === slotOf(deal);
    if (game.state.status === 'playing') {
      vault.write(slotOf(deal), packGame(rules, game));
      if (!deal.linked && !bookmarked) vault.write('bookmark', { id: deal.id, seed: deal.seed });
      return game;
    }
    const outcome = this.judge(game);
    vault.remove(slotOf(deal));
    if (bookmarked) vault.remove('bookmark');
    return { ...game, outcome };
  }
}
