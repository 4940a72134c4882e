import { listId, playerId } from '../src/ids';
import { addLevelsToHold } from '../src/store/balance';
import type { Database } from '../src/store/database';
import { positionOf } from '../src/store/position';
import { CITIES } from './games';

const BATCH = 5000;

export const secretOf = (player: number): string => player.toString(16).padStart(32, '0');

export const positionAt = (player: number, score: number): string =>
  positionOf({ score, better: 'higher', lost: false }, player);

/** Loads the cities' list in bulk, with a player for each score, and has the server's own code cut its spans. */
export async function fill(database: Database, scores: readonly number[]): Promise<void> {
  const id = listId(CITIES);
  const total = scores.length;
  await database.migrate();
  for (let first = 0; first < total; first += BATCH) {
    const entries = scores.slice(first, first + BATCH).map((score, index) => {
      const player = first + index;
      return { list: id, position: positionAt(player, score), player: playerId(secretOf(player)), score };
    });
    const players = entries.map(({ player }, index) => ({ id: player, name: `Player ${first + index}` }));
    await database.write(async (tables) => {
      await tables.insertInto('players').values(players).execute();
      await tables.insertInto('entries').values(entries).execute();
    });
  }
  await database.write(async (tables) => {
    const height = await addLevelsToHold(tables, { id, height: 0 }, total);
    const { rules, version } = CITIES;
    await tables.insertInto('lists').values({ id, rules, version, total, arrivals: total, height }).execute();
  });
}
