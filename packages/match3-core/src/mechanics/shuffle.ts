import { COLOR, isClearer, KIND, LOOSE, PLAIN_GEM, SPECIAL } from '../board/code';
import type { Turn } from '../turn/turn';
import { arrange } from './arrange';
import { isCombination } from './swaps';

/** Pairs of neighbouring cells that are tried for two pieces that go off together. */
const PAIRING_TRIES = 24;

/** Where the piece from each cell goes. */
type Plan = Map<number, number>;

/** Arranges the loose gems round those that `pinned` has already placed. */
function planAround(turn: Turn, loose: readonly number[], pinned: Plan): Plan | undefined {
  const { layout, level, random } = turn;
  const codes = [...turn.codes];
  const taken = new Set(pinned.values());
  const open = loose.filter((cell) => !taken.has(cell));
  for (const cell of open) codes[cell] = PLAIN_GEM;
  for (const [from, to] of pinned) codes[to] = turn.codes[from];
  const byColor = Array.from({ length: level.colors + 1 }, (): number[] => []);
  for (const cell of loose) if (!pinned.has(cell)) byColor[turn.codes[cell] & COLOR].push(cell);

  const arranged = arrange({ layout, codes, open, supply: byColor.map((cells) => cells.length) }, random);
  if (!arranged) return undefined;
  const plan = new Map(pinned);
  for (const cells of byColor) random.shuffle(cells);
  for (const cell of open) plan.set(byColor[arranged[cell] & COLOR].pop() as number, cell);
  return plan;
}

/** Where colours alone give no move, two pieces that go off together are put side by side. */
function planPairing(turn: Turn, loose: readonly number[]): Plan | undefined {
  const { codes, layout, random } = turn;
  const first = loose.find((cell) => isClearer(codes[cell])) ?? loose.find((cell) => codes[cell] & SPECIAL);
  const second = first && loose.find((cell) => cell !== first && isCombination(codes[first], codes[cell]));
  if (!first || !second) return undefined;
  const sides = loose.flatMap((cell) =>
    [cell + 1, cell + layout.stride].filter((next) => loose.includes(next)).map((next) => [cell, next]),
  );
  for (const [here, there] of random.shuffle(sides).slice(0, PAIRING_TRIES)) {
    const plan = planAround(
      turn,
      loose,
      new Map([
        [first, here],
        [second, there],
      ]),
    );
    if (plan) return plan;
  }
  return undefined;
}

/** Rearranges the loose gems to leave no match and at least one move. Returns whether that could be done. */
export function shuffle(turn: Turn): boolean {
  const { layout } = turn;
  const loose = layout.cells.filter((cell) => (turn.codes[cell] & (KIND | LOOSE)) === PLAIN_GEM);
  const plan = planAround(turn, loose, new Map()) ?? planPairing(turn, loose);
  if (!plan) return false;
  const [codes, ids] = [[...turn.codes], [...turn.ids]];
  for (const [from, to] of plan) turn.put(to, codes[from], ids[from]);
  const moves = [...plan].map(([from, to]) => ({ id: ids[from], from: layout.places[from], to: layout.places[to] }));
  turn.events.push({ type: 'shuffled', moves });
  return true;
}
