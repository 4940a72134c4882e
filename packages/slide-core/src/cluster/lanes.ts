/** The longest lane that the table holds. */
export const LANE_CELLS = 8;

/** Rows are lanes 0 to 7, and columns lanes 8 to 15. */
export const FIRST_COLUMN = 8;
export const LANES = 2 * LANE_CELLS;

/** A vehicle as its lane sees it. */
export interface Run {
  readonly start: number;
  readonly length: number;
}

/**
 * A lane is a row or a column with the vehicles that slide along it, and a filling is one way to park them.
 * Vehicles never pass each other, so a lane keeps its list of lengths. The fillings of one list stand together,
 * and there are at most 15, so four bits say which of them a lane is in.
 */
export interface Fillings {
  /** The filling with these joints: bit `n` is set when one vehicle covers cells `n` and `n + 1`. */
  readonly byJoints: Uint8Array;
  /** For each filling, the first with the same list of lengths. */
  readonly firstAlike: Uint8Array;
  readonly runs: readonly (readonly Run[])[];
  readonly joints: Uint8Array;
  /** The cells that a filling covers, a bit each. */
  readonly covered: Uint8Array;
  /** At `filling << 8 | blockedCells`: a bit for each filling one slide away, counted from the lane's first. */
  readonly slides: Uint16Array;
}

export const cellsOf = (start: number, length: number): number => ((1 << length) - 1) << start;

export const jointsOf = (start: number, length: number): number => cellsOf(start, length - 1);

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Spreads four bits over four bytes, which turns a lane's cells into what the lanes across it see. */
export const bitsToBytes = (bits: number): number => Math.imul(bits & 15, 0x00204081) & 0x01010101;

function runsOf(joints: number): Run[] {
  const runs: Run[] = [];
  for (let rest = joints; rest; ) {
    const start = lowestBit(rest);
    const length = lowestBit(~(rest >> start)) + 1;
    runs.push({ start, length });
    rest &= ~jointsOf(start, length);
  }
  return runs;
}

const lengthsOf = (runs: readonly Run[]): string => runs.map(({ length }) => length).join('');

/** The order of fillings decides the order of a search, and so which board a seed gives. It never changes. */
const sortKeyOf = (runs: readonly Run[]): string => `${lengthsOf(runs)} ${runs.map(({ start }) => start).join('')}`;

/** The cells that one slide between two fillings sweeps, or 0 if one slide does not join them. */
function sweptCells(from: readonly Run[], to: readonly Run[]): number {
  const moved = [...from.keys()].filter((order) => from[order].start !== to[order].start);
  if (moved.length !== 1) return 0;
  const [before, after] = [from[moved[0]], to[moved[0]]];
  return cellsOf(Math.min(before.start, after.start), Math.abs(before.start - after.start) + before.length);
}

function buildFillings(): Fillings {
  const sorted = Array.from({ length: 2 ** (LANE_CELLS - 1) }, (_, joints) => {
    const runs = runsOf(joints);
    return { joints, runs, lengths: lengthsOf(runs), key: sortKeyOf(runs) };
  }).sort((a, b) => (a.key < b.key ? -1 : 1));
  const joints = Uint8Array.from(sorted, (each) => each.joints);
  const firstAlike = Uint8Array.from(sorted, ({ lengths }) => sorted.findIndex((each) => each.lengths === lengths));
  const slides = new Uint16Array(sorted.length << 8);
  for (const [filling, { runs }] of sorted.entries()) {
    const first = firstAlike[filling];
    for (let target = first; firstAlike[target] === first; target++) {
      const swept = sweptCells(runs, sorted[target].runs);
      for (let blocked = 0; swept && blocked < 256; blocked++) {
        if (!(blocked & swept)) slides[(filling << 8) | blocked] |= 1 << (target - first);
      }
    }
  }
  return {
    byJoints: joints.map((_, bits) => joints.indexOf(bits)),
    firstAlike,
    runs: sorted.map(({ runs }) => runs),
    joints,
    covered: joints.map((bits) => bits | (bits << 1)),
    slides,
  };
}

let table: Fillings | undefined;

/** Built on first use, so that importing the rules costs nothing. */
export function fillings(): Fillings {
  table ??= buildFillings();
  return table;
}
