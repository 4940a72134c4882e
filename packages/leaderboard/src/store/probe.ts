import { randomBytes } from 'node:crypto';
import { removeSome } from './players';
import { submit } from './submit';
import type { Tables } from './tables';

/** No secret is known to hash to this id, and no module can have these rules. */
const PLAYER = { id: '0'.repeat(32), name: '' };
const LIST = { rules: '', version: 0, configKey: '' };

/** Stores a game and removes it, which needs the locks, rights and room that a player's game does. */
export async function probe(tables: Tables, recordBytes: number): Promise<void> {
  const outcome = { score: 0, better: 'higher', lost: false } as const;
  // Random, since PostgreSQL would compress zeros.
  await submit(tables, PLAYER, { outcome, winnable: true, packed: randomBytes(recordBytes) }, [LIST]);
  await removeSome(tables, PLAYER.id);
}
