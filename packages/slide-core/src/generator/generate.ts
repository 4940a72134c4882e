import { fail, ok, Random, type Result } from '@puzzle/engine';
import { count } from '../wording';
import { Climb, type Peak } from './climb';
import { positionAt, spelled } from './finish';
import { type GenerateOptions, readSettings, type Settings } from './options';
import { withoutSpare } from './without-spare';

export interface Puzzle {
  /** The one-line form, with the hero `A`. */
  readonly board: string;
  /** The optimum. */
  readonly moves: number;
}

const BOARDS_AN_ATTEMPT = 100;

/** By size: the optimum that a climb reaches in about a second. */
const USUAL_REACH: Readonly<Record<number, number>> = { 4: 7, 5: 20, 6: 40, 7: 50, 8: 45 };

/** A climb settles for less than its aim after this much work, or this many times what `minMoves` took. */
const LEAST_WORK = 550_000;
const WORK_TIMES_FIRST = 3;

/** Why a board with enough moves was turned down, and what the caller can do about it. */
const REFUSALS = {
  'spare-walls': 'no wall made any of them longer: set options.keepSpare, or leave out options.walls',
  'too-loose': 'they had too many positions to tell which pieces are spare: set options.keepSpare',
} as const;

type Refusal = keyof typeof REFUSALS;

/** The optimum that this seed aims for. */
function drawAim({ minMoves, maxMoves, size }: Settings, random: Random): number {
  if (maxMoves === Number.POSITIVE_INFINITY) return minMoves;
  const top = Math.min(maxMoves, Math.max(USUAL_REACH[size], minMoves + 5));
  return minMoves + random.below(top - minMoves + 1);
}

function finish(peak: Peak, moves: number, settings: Settings, random: Random): Puzzle | Refusal {
  const position = positionAt(peak, moves, random);
  const lot = settings.keepSpare ? position : withoutSpare(position, moves);
  if (!lot) return 'too-loose';
  return settings.walls && !lot.walls.length ? 'spare-walls' : { board: spelled(lot), moves };
}

function whyNotFound({ attempts, minMoves }: Settings, mostMoves: number, refusal?: Refusal): string {
  const tried = `${attempts.toLocaleString('en')} attempt${attempts === 1 ? '' : 's'}`;
  return refusal
    ? `found boards of ${count(minMoves, 'move')} or more in ${tried}, but ${REFUSALS[refusal]}`
    : `found no such board in ${tried}; the hardest took ${count(mostMoves, 'move')}`;
}

/** A seeded board whose optimum lies in a range. Each seed aims for its own place in the range. */
export function generate(options: GenerateOptions = {}): Result<Puzzle> {
  const read = readSettings(options);
  if (!read.ok) return read;
  const settings = read.value;
  const { minMoves, maxMoves, attempts } = settings;
  const random = new Random(settings.seed);
  const aim = drawAim(settings, random);
  const climb = new Climb(settings, random);
  let best: Peak | undefined;
  let mostMoves = 0;
  let budget: number | undefined;
  let refusal: Refusal | undefined;

  for (let attempt = 1; attempt <= attempts; attempt++) {
    let puzzle: Puzzle | undefined;
    for (let left = BOARDS_AN_ATTEMPT; left > 0; left--) {
      best = climb.step((best?.moves ?? 0) + 1) ?? best;
      mostMoves = Math.max(mostMoves, best?.moves ?? 0);
      if (!best || best.moves < minMoves) continue;
      budget ??= Math.max(LEAST_WORK, WORK_TIMES_FIRST * climb.work);
      const isLastChance = attempt === attempts && left === 1;
      if (best.moves < aim && climb.work < budget && !isLastChance) continue;
      const moves = maxMoves === Number.POSITIVE_INFINITY ? best.moves : Math.min(best.moves, aim);
      const finished = finish(best, moves, settings, random);
      if (typeof finished === 'string') {
        // Higher peaks of this climb would end in much the same moves, and be turned down too.
        if (best.moves > aim) climb.restart();
        [refusal, best] = [finished, undefined];
      } else puzzle = finished;
      break;
    }
    settings.onProgress(attempt, mostMoves);
    if (puzzle) return ok(puzzle);
  }
  return fail('not-found', whyNotFound(settings, mostMoves, refusal));
}
