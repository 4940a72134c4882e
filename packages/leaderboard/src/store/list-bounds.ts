// Any config and any seed makes a list, so what one player may start is bounded. Joining a list never is.
import { precompiled } from './precompiled';
import type { Tables } from './tables';

/** The most lists of each kind that a player may be in and still start another, or 0 for any number. */
export interface ListBounds {
  readonly allTime: number;
  readonly seed: number;
}

type Kind = keyof ListBounds;

/** For each of a game's lists: whether it `exists`, and else whether it is `new` or `over-bound` for this player. */
export type Admission = Readonly<Record<Kind, 'exists' | 'new' | 'over-bound'>>;

const selectExisting = precompiled((tables, { allTime, seed }: Readonly<Record<Kind, string>>) =>
  tables.selectFrom('lists').select('id').where('id', 'in', [allTime, seed]),
);

async function countListsOf(tables: Tables, player: string, kind: Kind): Promise<number> {
  const { count } = await tables
    .selectFrom('entries')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('player', '=', player)
    .where(
      (row) => row.selectFrom('lists').select('seed').whereRef('id', '=', 'entries.list'),
      kind === 'seed' ? 'is not' : 'is',
      null,
    )
    .executeTakeFirstOrThrow();
  return count;
}

export async function admissionTo(
  tables: Tables,
  ids: Readonly<Record<Kind, string>>,
  player: string,
  bounds: ListBounds,
): Promise<Admission> {
  const existing = (await selectExisting(tables, ids)).rows;
  async function admit(kind: Kind): Promise<Admission[Kind]> {
    if (existing.some(({ id }) => id === ids[kind])) return 'exists';
    return bounds[kind] && (await countListsOf(tables, player, kind)) >= bounds[kind] ? 'over-bound' : 'new';
  }
  return { allTime: await admit('allTime'), seed: await admit('seed') };
}
