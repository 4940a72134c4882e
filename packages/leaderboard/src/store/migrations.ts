import { type RawBuilder, sql } from 'kysely';
import { type Engine, RECORDS } from './tables';

export const FIRST_MIGRATION = '0001-rankings';

/** The first format left names in the pages that it freed. Once used and freed again, they are zeroed. */
const ZERO_FREE_PAGES = [
  sql`create table puzzle_leaderboard_filler as
    with recursive pages (number) as (select 1 union all select number + 1 from pages
      where number < (select freelist_count from pragma_freelist_count))
    select zeroblob((select page_size from pragma_page_size)) from pages`,
  sql`drop table puzzle_leaderboard_filler`,
];

/** The statements of each migration, in order. A released migration never changes: a new format is a new one. */
export function migrationsFor(engine: Engine): Record<string, readonly RawBuilder<unknown>[]> {
  // Positions must sort byte by byte, whatever the database's locale.
  const key = engine === 'postgres' ? sql`text collate "C"` : sql`text`;
  const inKeyOrder = engine === 'postgres' ? sql`` : sql`without rowid`;
  const bytes = engine === 'postgres' ? sql`bytea` : sql`blob`;
  return {
    [FIRST_MIGRATION]: [
      sql`create table players (id ${key} primary key, name text not null) ${inKeyOrder}`,
      sql`create table lists (
        id ${key} primary key, rules text not null, version integer not null, seed bigint,
        total bigint not null, arrivals bigint not null, height integer not null
      ) ${inKeyOrder}`,
      sql`create table entries (
        list ${key} not null, position ${key} not null, player ${key} not null, score double precision not null,
        primary key (list, position)
      ) ${inKeyOrder}`,
      sql`create unique index entries_by_player on entries (player, list)`,
      sql`create table spans (
        list ${key} not null, level integer not null, start ${key} not null, size bigint not null,
        primary key (list, level, start)
      ) ${inKeyOrder}`,
    ],
    // It only adds, and rewrites no row. So it is as quick for any size, and lists can be read before it has run.
    '0002-records-and-bans': [
      sql`alter table players add column banned integer not null default 0`,
      sql`alter table lists add column losses_last integer not null default 0`,
      sql`create table ${sql.table(RECORDS)} (
        list ${key} not null, position ${key} not null, lost integer not null, packed ${bytes},
        primary key (list, position),
        foreign key (list, position) references entries (list, position) on update cascade on delete cascade
      )`,
      ...(engine === 'sqlite' ? ZERO_FREE_PAGES : []),
    ],
    '0003-withdrawals': [sql`alter table players add column withdrawn integer not null default 0`],
  };
}
