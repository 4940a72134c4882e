import type { Random } from '@puzzle/engine';
import { COLOR, LOOSE } from '../board/code';
import type { Layout } from '../board/layout';
import { inLine } from './lines';
import { hasSwap } from './swaps';

/** A board whose `open` cells are to be given colours. */
export interface Puzzle {
  readonly layout: Layout;
  /** The open cells hold gems with no colour. */
  readonly codes: readonly number[];
  readonly open: readonly number[];
  /** How many gems there are of each colour. Index 0 counts colour clearers. */
  readonly supply: readonly number[];
}

interface Attempt {
  /** Whether to use up the most plentiful colour first. */
  readonly thrifty?: boolean;
  readonly needsMove?: boolean;
  /** Cells that must take `color`. */
  readonly planted?: readonly number[];
  readonly color?: number;
}

const BLIND_TRIES = 8;
const PLANNED_TRIES = 400;
/** Placements, for each open cell, before one try gives up backtracking. */
const EFFORT = 24;

/** The colours in stock, in a random order that favours the plentiful: strongly, if `thrifty`. */
function inOrderToTry(supply: readonly number[], random: Random, thrifty: boolean): number[] {
  const urgency = supply.map((stock) => (thrifty ? stock + random.fraction() : stock * random.fraction()));
  return [...supply.keys()].filter((color) => supply[color] > 0).sort((a, b) => urgency[b] - urgency[a]);
}

/** Colours the open cells with no match. */
function fill(puzzle: Puzzle, random: Random, attempt: Attempt): number[] | undefined {
  const { thrifty = false, needsMove = true, planted = [], color = 0 } = attempt;
  const codes = [...puzzle.codes];
  const supply = [...puzzle.supply];
  const open = [...planted, ...puzzle.open.filter((cell) => !planted.includes(cell))];
  let effort = open.length * EFFORT;
  const fillFrom = (index: number): boolean => {
    if (index === open.length) return !needsMove || hasSwap(puzzle.layout, codes);
    const cell = open[index];
    for (const choice of index < planted.length ? [color] : inOrderToTry(supply, random, thrifty)) {
      if (supply[choice] === 0 || inLine(codes, puzzle.layout.stride, cell, choice)) continue;
      if (effort-- <= 0) return false;
      codes[cell] |= choice;
      supply[choice]--;
      if (fillFrom(index + 1)) return true;
      codes[cell] &= ~COLOR;
      supply[choice]++;
    }
    return false;
  };
  return fillFrom(0) ? codes : undefined;
}

/** Every three cells that make a move if they share a colour, as the open ones among them and that colour. */
function possibleMoves({ layout, codes, open, supply }: Puzzle): [number[], number][] {
  const isOpen = new Set(open);
  const { stride } = layout;
  const plans: [number[], number][] = [];
  for (const target of layout.cells) {
    for (const [step, side] of [
      [1, stride],
      [-1, stride],
      [stride, 1],
      [-stride, 1],
    ]) {
      const source = target - step;
      if (!(codes[target] & codes[source] & LOOSE)) continue;
      for (const [a, b] of [
        [step, 2 * step],
        [side, 2 * side],
        [-side, side],
        [-side, -2 * side],
      ]) {
        const cells = [source, target + a, target + b];
        const planted = cells.filter((cell) => isOpen.has(cell));
        for (let color = 1; color < supply.length; color++) {
          const fits = cells.every((cell) => isOpen.has(cell) || (codes[cell] & COLOR) === color);
          if (fits && planted.length <= supply[color]) plans.push([planted, color]);
        }
      }
    }
  }
  return plans;
}

/** Colours for the open cells that leave no match and at least one move, if any can be found. */
export function arrange(puzzle: Puzzle, random: Random): number[] | undefined {
  for (let tried = 0; tried < BLIND_TRIES; tried++) {
    const codes = fill(puzzle, random, { thrifty: tried >= BLIND_TRIES / 2 });
    if (codes) return codes;
  }
  // Chance has not turned up a move, so plant one.
  for (const [planted, color] of random.shuffle(possibleMoves(puzzle)).slice(0, PLANNED_TRIES)) {
    const codes = fill(puzzle, random, { thrifty: true, planted, color });
    if (codes) return codes;
  }
  return undefined;
}

/** Colours that leave no match, for a board that a shuffle may yet give a move. */
export const arrangeWithoutMove = (puzzle: Puzzle, random: Random): number[] | undefined =>
  fill(puzzle, random, { needsMove: false });
