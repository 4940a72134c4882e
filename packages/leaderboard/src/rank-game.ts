import type { AllowList } from './allow-list/allow-list';
import type { Ranked } from './answers';
import { HttpError } from './http-error';
import { listId } from './ids';
import type { Settings } from './options';
import type { JobResults } from './replay/messages';
import type { Database } from './store/database';
import { admissionTo } from './store/list-bounds';
import { admitPlayer, submit } from './store/submit';
import type { Player } from './store/tables';

export interface RankingContext {
  readonly database: Database;
  readonly limits: Settings['limits'];
  readonly allowList?: AllowList;
  /** Counts a new config against whoever sent it, and gives the error if that is one too many. */
  countNewConfig(): HttpError | undefined;
}

export interface Sender extends Player {
  /** What the server knows of the player stands: their name, or that they have withdrawn. */
  readonly keepName?: boolean;
}

/** Stores a replayed game in those of its lists that it may enter, or throws why it is refused. */
export async function rankGame(
  { database, limits, allowList, countNewConfig }: RankingContext,
  { keepName, ...sender }: Sender,
  { listKey, game }: JobResults['replay'],
): Promise<Ranked> {
  const allTimeKey = { ...listKey, seed: undefined };
  const ids = { allTime: listId(allTimeKey), seed: listId(listKey) };
  if (allowList && !allowList.allows(ids)) {
    throw new HttpError(
      422,
      'not-allowed',
      "the game is not on this server's allow-list, or is a daily of a later date",
    );
  }
  // An allow-list is itself the bound on the lists that it names.
  const bounds = {
    allTime: allowList ? 0 : limits.configsPerPlayer,
    seed: allowList?.dailyOf(ids.seed) ? 0 : limits.seedsPerPlayer,
  };
  const kept = (game.packed?.length ?? 0) > limits.recordBytes ? { ...game, packed: undefined } : game;

  // A refusal is returned before anything is written. Thrown, it would fail the other games in the transaction.
  const answer = await database.write(async (tables): Promise<Ranked | HttpError> => {
    const admission = await admissionTo(tables, ids, sender.id, bounds);
    if (admission.allTime === 'over-bound') {
      const message = `the player is at the limit of ${bounds.allTime} configs, and nobody is ranked on this one yet`;
      return new HttpError(422, 'list-limit', message);
    }
    const overRate = admission.allTime === 'new' && !allowList && countNewConfig();
    if (overRate) return overRate;
    const listKeys = admission.seed === 'over-bound' ? [allTimeKey] : [allTimeKey, listKey];
    const known = keepName ? (await admitPlayer(tables, sender)).rows[0] : undefined;
    if (known?.withdrawn && !known.banned) return new HttpError(403, 'withdrawn', 'this player has left the rankings');
    const name = known?.name || sender.name;
    const standings = await submit(tables, { id: sender.id, name }, kept, listKeys);
    if (!standings) return new HttpError(403, 'banned', 'this player is banned');
    const [allTime, seed = { id: ids.seed, rank: 1, place: 1, kept: false } as const] = standings;
    return { score: game.outcome.score, lists: { allTime, seed }, name: known && name };
  });
  if (answer instanceof HttpError) throw answer;
  return answer;
}
