// A player's tag is the shortest start of their id that no other player's has. So no two can ever be the same,
// even for someone who tries secrets until the first digits match.
import { type RawBuilder, sql } from 'kysely';

const SHORTEST_TAG = 6;

/** A tag, or a whole id. */
export const TAG = /^[0-9a-fA-F]{6,32}$/;

export interface Neighbours {
  readonly idBefore: string | null;
  readonly idAfter: string | null;
}

/** The ids either side of an entry's player, which share more of its start than any others. */
export const NEIGHBOURS = [
  sql<string | null>`(select max(id) from players where id < player)`.as('idBefore'),
  sql<string | null>`(select min(id) from players where id > player)`.as('idAfter'),
] as const;

export function tagOf({ player, idBefore, idAfter }: Neighbours & { readonly player: string }): string {
  for (let length = SHORTEST_TAG; length < player.length; length++) {
    const tag = player.slice(0, length);
    if (!idBefore?.startsWith(tag) && !idAfter?.startsWith(tag)) return tag;
  }
  return player;
}

/** As a range, which an index answers. "g" sorts after every hex digit. */
export const startsWithTag = (column: 'id' | 'player', tag: string): RawBuilder<boolean> =>
  sql`${sql.ref(column)} >= ${tag} and ${sql.ref(column)} < ${`${tag}g`}`;
