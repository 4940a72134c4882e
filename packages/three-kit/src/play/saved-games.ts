import { type GameState, ok, type Result, type Rules, unwrap, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { Vault } from '../saves/vault';
import { dateOf, daysBefore, today } from './daily';
import type { Deal, Outcome } from './game';
import { isUntouched, type Played, packGame, unpackGame } from './saved-game';

type Slot = Pick<Deal<unknown>, 'id' | 'seed'>;

/** What the name of each saved game in the vault starts with. */
export const SLOT_PREFIX = 'game:';

/** An unfinished daily is kept this long after its own day, or after it was last open if that is later. */
const DAILY_KEPT_DAYS = 7;

const nameOf = ({ id, seed }: Slot): string => `${SLOT_PREFIX}${id}${seed === undefined ? '' : `@${seed}`}`;

const slotSchema = z.object({ id: z.string(), seed: z.optional(z.number()) });
const bookmarkSchema = z.object({ ...slotSchema.shape, anyDay: z.optional(z.boolean()) });
const playedOnSchema = z.object({ playedOn: z.optional(z.string()) });
const resultSchema = z.object({
  ...slotSchema.shape,
  linked: z.optional(z.boolean()),
  game: z.unknown(),
  outcome: z.looseObject({ stars: z.number(), improved: z.boolean(), counts: z.boolean() }),
});

const parseResult = (data: unknown): Result<z.infer<typeof resultSchema>> =>
  validate(resultSchema, data, 'result', 'invalid-save');

/** `anyDay` brings the page back to a daily however old its date is. */
type Bookmark = z.infer<typeof bookmarkSchema>;

const readBookmark = (vault: Vault): Bookmark | undefined =>
  vault.read('bookmark', (data) => validate(bookmarkSchema, data, 'bookmark', 'invalid-save'));

/** The id and seed of the game that the page comes back to: one whose result is still to be seen, or is unfinished. */
export function bookmarkIn(vault: Vault): Bookmark | undefined {
  const unseen = vault.read('result', parseResult);
  return unseen && !unseen.linked ? { id: unseen.id, seed: unseen.seed, anyDay: true } : readBookmark(vault);
}

/** The games in a vault: one unfinished game for each deal, and the last one to end, until its result is seen. */
export class SavedGames<Config, State extends GameState, Move> {
  constructor(
    private readonly rules: Rules<Config, State, Move, unknown>,
    private readonly vault: Vault,
  ) {}

  /** Calls back when another tab, or Move Progress, changes the saved game of the deal that `current` gives. */
  watch(current: () => Slot, changed: () => void): void {
    this.vault.watch((name) => name === nameOf(current()) && changed());
  }

  unfinished(): Played<Config, State, Move>[] {
    return this.names().flatMap((name) => this.read(name) ?? []);
  }

  load(deal: Deal<Config>): Played<Config, State, Move> | undefined {
    const { rules } = this;
    const saved = this.read(nameOf(deal));
    if (saved?.state.status !== 'playing') return undefined;
    const { version, config, moves } = saved.record;
    const retuned =
      version !== (deal.version ?? rules.VERSION) ||
      unwrap(rules.configKey(config, { version })) !== unwrap(rules.configKey(deal.config, { version }));
    // Moves only make sense under the rules that they were made in. With none, there is nothing to lose.
    return retuned && !moves.length ? undefined : saved;
  }

  save(deal: Deal<Config>, game: Played<Config, State, Move>): void {
    const playedOn = dateOf(deal.id) && today();
    this.vault.write(nameOf(deal), { ...packGame(this.rules, game), playedOn });
    if (!deal.linked && !this.isBookmarked(deal))
      this.vault.write('bookmark', { id: deal.id, seed: deal.seed, anyDay: game.late });
  }

  remove(deal: Slot): void {
    this.vault.remove(nameOf(deal));
    if (this.isBookmarked(deal)) this.vault.remove('bookmark');
  }

  /** A game with no move in it is not worth its room, once the player turns to another. */
  leave(left: Deal<Config>, next: Slot): void {
    const saved = this.load(left);
    if (saved && isUntouched(saved) && nameOf(left) !== nameOf(next)) this.vault.remove(nameOf(left));
  }

  keepResult({ id, seed, linked }: Deal<Config>, game: Played<Config, State, Move>, outcome: Outcome): void {
    this.vault.write('result', { id, seed, linked, game: packGame(this.rules, game), outcome });
  }

  loadResult(deal: Slot): (Played<Config, State, Move> & { outcome: Outcome }) | undefined {
    return this.vault.read('result', (data) => {
      const result = parseResult(data);
      if (!result.ok) return result;
      if (nameOf(result.value) !== nameOf(deal)) return ok(undefined);
      const game = unpackGame(this.rules, result.value.game);
      return game.ok ? ok({ ...game.value, outcome: result.value.outcome }) : game;
    });
  }

  removeResult(): void {
    this.vault.remove('result');
  }

  /** Removes the dailies that were left unfinished long ago, other than the one in play. */
  pruneDailies(inPlay: Slot): void {
    const oldest = daysBefore(today(), DAILY_KEPT_DAYS);
    for (const name of this.names()) {
      const date = dateOf(name.slice(SLOT_PREFIX.length).split('@')[0]);
      if (!date || date >= oldest || name === nameOf(inPlay)) continue;
      const saved = this.vault.read(name, (data) => validate(playedOnSchema, data, 'game', 'invalid-save'));
      if ((saved?.playedOn ?? date) < oldest) this.vault.remove(name);
    }
  }

  private names(): string[] {
    return this.vault.names().filter((name) => name.startsWith(SLOT_PREFIX));
  }

  private read(name: string): Played<Config, State, Move> | undefined {
    return this.vault.read(name, (data) => unpackGame(this.rules, data));
  }

  private isBookmarked(deal: Slot): boolean {
    const bookmark = readBookmark(this.vault);
    return bookmark !== undefined && nameOf(bookmark) === nameOf(deal);
  }
}
