import { parseArgs } from 'node:util';
import { unwrap } from '@puzzle/engine';
import { clearProgress, inputName, optionalNumber, readInput, showProgress } from '@puzzle/engine/cli';
import { MAX_SIZE } from '../generator/options';
import { GRADES, type GradeName } from '../grade/scale';
import { parseBoards } from '../notations/parse-boards';
import type { Candidate } from '../pack/candidate';
import { Families } from '../pack/families';
import { orderOf, type PackPlan } from '../pack/orders';
import { Stock } from '../pack/stock';
import { create, type State } from '../state';
import { count } from '../wording';
import { MAX_NUMBER, MAX_SEED, readWorkers } from './making-flags';
import { inOrder } from './thread-pool';

const MAX_BYTES = 16_000_000;
const DEFAULT_COUNT = 10;
/** Smaller boards never reach the higher grades. */
const MIN_SIZE = 6;

/** Very hard boards are few, so a run must be able to give up on finding another. */
const MAX_MISSES_IN_A_ROW = 1000;
/** An order is written this many searches before its turn on any number of threads, so that all give one pack. */
const ORDERS_AHEAD = 64;

const FLAGS = {
  json: { type: 'boolean' },
  grade: { type: 'string', multiple: true },
  count: { type: 'string' },
  exclude: { type: 'string', multiple: true },
  size: { type: 'string' },
  'no-walls': { type: 'boolean' },
  seed: { type: 'string' },
  workers: { type: 'string' },
} as const;

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Easiest first, in whatever order they were named. */
function readGrades(values: readonly string[] = GRADES): GradeName[] {
  const words = values.flatMap((value) => value.split(','));
  const unknown = words.find((word) => !GRADES.map(lettersOf).includes(lettersOf(word)));
  if (unknown === undefined) return GRADES.filter((name) => words.map(lettersOf).includes(lettersOf(name)));
  const names = GRADES.map((name) => name.toLowerCase().replace(' ', '-'));
  throw new Error(`--grade must be one of ${names.join(', ')}, not "${unknown}"`);
}

async function readExcluded(paths: readonly string[] = []): Promise<Families> {
  const families = new Families();
  for (const path of paths) {
    const configs = parseBoards(await readInput(path, MAX_BYTES));
    if (!configs.ok) throw new Error(`cannot exclude ${inputName(path)}: ${configs.error.message}`);
    for (const config of configs.value) families.add(unwrap(create(config)));
  }
  return families;
}

const stateOf = ({ board }: Candidate): State => unwrap(create({ board }));

/** Up to `wanted` boards of one grade, easiest first. They join `families`, and none has a relative there. */
async function collect(plan: PackPlan, wanted: number, families: Families, workers: number): Promise<Candidate[]> {
  const boards: Candidate[] = [];
  const stock = new Stock();
  const orders = Array.from({ length: ORDERS_AHEAD }, (_, job) => orderOf(plan, job));
  let misses = 0;
  for await (const { candidates, peaks } of inOrder('fillOrder', (job) => orders.at(job), workers)) {
    for (const peak of peaks) stock.add(peak);
    const order = orderOf(plan, orders.length);
    orders.push({ ...order, start: stock.startFor(order) });
    const candidate = candidates.find((each) => !families.hasRelativeOf(stateOf(each)));
    if (candidate) {
      families.add(stateOf(candidate));
      misses = 0;
      if (boards.push(candidate) === wanted) break;
    } else if (++misses > MAX_MISSES_IN_A_ROW) break;
    showProgress(`${plan.grade}: board ${boards.length + 1} of ${wanted}`);
  }
  return boards.sort((a, b) => a.difficulty - b.difficulty || a.moves - b.moves);
}

export async function packCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: FLAGS });
  const grades = readGrades(values.grade);
  const wanted = optionalNumber('--count', values.count, 1, MAX_NUMBER) ?? DEFAULT_COUNT;
  const size = optionalNumber('--size', values.size, MIN_SIZE, MAX_SIZE) ?? MIN_SIZE;
  const seed = optionalNumber('--seed', values.seed, 0, MAX_SEED) ?? 0;
  const workers = readWorkers(values.workers);
  const families = await readExcluded(values.exclude);
  const packs: Candidate[][] = [];
  const shortfalls: string[] = [];
  for (const grade of grades) {
    const boards = await collect({ grade, seed, size, walls: !values['no-walls'] }, wanted, families, workers);
    clearProgress();
    if (boards.length < wanted) shortfalls.push(count(boards.length, `unlike ${grade} board`));
    if (values.json) packs.push(boards);
    else for (const { moves, board } of boards) console.log(`${moves} ${board}`);
  }
  if (values.json) console.log(JSON.stringify(packs.flat()));
  if (shortfalls.length) throw new Error(`found only ${shortfalls.join(' and ')}: lower --count`);
}
