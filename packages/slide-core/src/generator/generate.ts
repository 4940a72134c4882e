import { fail, ok, Random, type Result } from '@puzzle/engine';
import type { Lot } from '../lot';
import { oneLineOf } from '../write-board';
import { type Distances, distancesOf } from './distances';
import { mutate, OTHER_LETTERS, randomWonLot } from './mutate';
import { type GenerateOptions, readSettings, type Settings } from './options';
import { withoutSpare } from './without-spare';

export interface Puzzle {
  /** The one-line form, with the hero `A`. */
  readonly board: string;
  /** The optimum. */
  readonly moves: number;
}

/** Boards that reach more positions are slow to search, and too loose to be hard. */
const MAX_STATES = 20_000;

/** How many mutations without a new best end a climb. */
const MAX_MUTATIONS_WITHOUT_GAIN = 2000;

/** Letters the vehicles in reading order, so that a board has one spelling. */
function lettered(lot: Lot): Lot {
  const others = lot.vehicles
    .filter(({ id }) => id !== lot.hero)
    .sort((a, b) => a.row - b.row || a.col - b.col)
    .map((vehicle, order) => ({ ...vehicle, id: OTHER_LETTERS[order] }));
  return { ...lot, vehicles: [...lot.vehicles.filter(({ id }) => id === lot.hero), ...others] };
}

function finish(found: Distances, settings: Settings): Puzzle | undefined {
  const moves = Math.min(found.mostMoves, settings.maxMoves);
  const lot = settings.keepSpare ? found.lotAt(moves) : withoutSpare(found.lotAt(moves), moves);
  if (!lot || (settings.walls && !lot.walls.length)) return undefined;
  return { board: oneLineOf(lettered(lot)), moves };
}

/** The moves that a mutation may lose and still be kept, so that a climb can leave a peak. Each is half as likely. */
const slack = (random: Random): number => Math.clz32(random.next());

/**
 * A seeded board whose optimum lies in a range. Random boards are nearly all easy, so it climbs: it mutates a
 * board, scores it by the position furthest from a win among all that it can reach, and keeps what is no worse.
 */
export function generate(options: GenerateOptions = {}): Result<Puzzle> {
  const read = readSettings(options);
  if (!read.ok) return read;
  const settings = read.value;
  const random = new Random(settings.seed);
  let current: Distances | undefined;
  let peak = { moves: 0, attempt: 0 };
  let mostMoves = 0;

  for (let attempt = 1; attempt <= settings.attempts; attempt++) {
    const lot = current ? mutate(current.anyWonLot(random), settings, random) : randomWonLot(settings, random);
    const found = distancesOf(lot, MAX_STATES);
    mostMoves = Math.max(mostMoves, found?.mostMoves ?? 0);
    settings.onProgress(attempt, mostMoves);
    if (found && found.mostMoves >= settings.minMoves) {
      const puzzle = finish(found, settings);
      if (puzzle) return ok(puzzle);
    }
    if (found && (!current || found.mostMoves > peak.moves)) peak = { moves: found.mostMoves, attempt };
    if (found && (!current || found.mostMoves >= current.mostMoves - slack(random))) current = found;
    if (attempt - peak.attempt > MAX_MUTATIONS_WITHOUT_GAIN) current = undefined;
  }
  const tried = `${settings.attempts.toLocaleString('en')} attempts`;
  return fail('not-found', `found no such board in ${tried}; the hardest took ${mostMoves} moves`);
}
