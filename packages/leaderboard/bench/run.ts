// Ranking in a list of a million beside one of ten thousand, and games a second beside a bare route.
import assert from 'node:assert/strict';
import { Random } from '@puzzle/engine';
import { listId } from '../src/ids';
import { openDatabase } from '../src/store/open-database';
import { findList } from '../src/store/pages';
import { countAhead } from '../src/store/spans';
import type { Tables } from '../src/store/tables';
import { fill, positionAt, secretOf } from './fill';
import { CITIES, type Game, playCity, sender } from './games';
import { CLIENTS, call, medians, percentile, type Task, underLoad } from './measure';
import { Resources, runSql } from './resources';

const SIZES = [10_000, 1_000_000];
const TARGET_RATIO = 3;
const SAMPLES = 500;
const UNLIMITED = ['--max-writes-per-minute', '0', '--max-reads-per-minute', '0'];
const LIST = listId(CITIES);

const random = new Random(1);
const cities = Array.from({ length: 101 }, (_, seed) => playCity(seed));
const lengths = cities.map(({ record }) => record.moves.length);
const typical = cities[lengths.indexOf(percentile(lengths, 50))];

interface Distribution {
  readonly name: string;
  /** The games that are sent. */
  readonly games: readonly Game[];
  scores(size: number): number[];
}

const DISTRIBUTIONS: readonly Distribution[] = [
  { name: 'tied', games: [typical], scores: (size) => Array(size).fill(typical.score) },
  {
    name: 'distinct',
    games: cities,
    scores(size) {
      const step = Math.max(...cities.map(({ score }) => score)) / size;
      return random.shuffle(Array.from({ length: size }, (_, index) => index * step));
    },
  },
];

async function bySpans(tables: Tables, position: string): Promise<number> {
  const list = await findList(tables, LIST);
  assert(list);
  return countAhead(tables, list, position);
}

async function byCount(tables: Tables, position: string): Promise<number> {
  const { ahead } = await tables
    .selectFrom('entries')
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where('list', '=', LIST)
    .where('position', '<', position)
    .executeTakeFirstOrThrow();
  return ahead;
}

type Tasks = Record<'rank' | 'count' | 'check' | 'around' | 'send', Task>;

/** A list in a database and a server of its own, so that the small one does not pay for the large one's indexes. */
async function prepare(
  resources: Resources,
  postgres: string | undefined,
  scores: number[],
  games: readonly Game[],
): Promise<Tasks> {
  const location = await resources.newDatabase(postgres);
  const database = openDatabase(location, 600_000);
  resources.defer(database.close);
  await fill(database, scores);
  // What PostgreSQL would have done by itself as the list grew.
  if (postgres) await runSql(location, 'vacuum analyze');
  const url = await resources.serve('../dist/cli.js', '--json', '--port', '0', '--db', location, ...UNLIMITED);
  const anyPlayer = (): number => random.below(scores.length);
  const atAnyPosition = (work: (tables: Tables, position: string) => Promise<unknown>) => () => {
    const player = anyPlayer();
    return database.read((tables) => work(tables, positionAt(player, scores[player])));
  };
  return {
    rank: atAnyPosition(bySpans),
    count: atAnyPosition(byCount),
    check: atAnyPosition(async (...args) => assert.equal(await bySpans(...args), await byCount(...args))),
    around: () =>
      call(`${url}/lists/${LIST}?around=me`, { headers: { Authorization: `Bearer ${secretOf(anyPlayer())}` } }),
    send: sender(url, games),
  };
}

async function compare(
  resources: Resources,
  postgres: string | undefined,
  { scores, games }: Distribution,
): Promise<void> {
  const lists: Tasks[] = [];
  for (const size of SIZES) lists.push(await prepare(resources, postgres, scores(size), games));
  const tasks = (name: keyof Tasks): Task[] => lists.map((list) => list[name]);
  for (const [name, label, samples] of [
    ['count', 'COUNT, for comparison', 21],
    ['rank', 'a rank', SAMPLES],
    ['around', 'GET around=me', SAMPLES],
    ['send', 'POST /scores', SAMPLES],
  ] as const) {
    const [small, large] = await medians(tasks(name), samples);
    const missed = name !== 'count' && large > TARGET_RATIO * small;
    if (missed) process.exitCode = 1;
    const figures = `${small.toFixed(2)} ms at 10,000, ${large.toFixed(2)} ms at 1,000,000`;
    console.log(`  ${label.padEnd(22)} ${figures}: ${(large / small).toFixed(2)}×${missed ? ', over the target' : ''}`);
  }
  const loads = await underLoad([...tasks('send'), sender(await resources.serve('bare-route.js'), games)]);
  for (const [index, label] of ['games at 10,000', 'games at 1,000,000', 'a bare Hono route'].entries()) {
    console.log(
      `  ${label.padEnd(22)} ${loads[index].perSecond.toFixed(0)} a second, p95 ${loads[index].p95.toFixed(1)} ms`,
    );
  }
  for (const check of tasks('check')) for (let count = 0; count < 20; count++) await check();
}

const { DATABASE_URL } = process.env;
console.log(`Cities of ${percentile(lengths, 50)} moves in the median; load from ${CLIENTS} clients`);
if (!DATABASE_URL) console.log('Skipped PostgreSQL: DATABASE_URL is not set');
for (const postgres of DATABASE_URL ? [undefined, DATABASE_URL] : [undefined]) {
  for (const distribution of DISTRIBUTIONS) {
    console.log(`${postgres ? 'PostgreSQL' : 'SQLite'}, ${distribution.name} scores`);
    const resources = new Resources();
    await compare(resources, postgres, distribution).finally(() => resources.close());
  }
}
