/** The bits from `start` up to, but not, `end`. */
export const span = (start: number, end: number): number => (1 << end) - (1 << start);

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

/** 1 if no bit is set and else 0, with no branch. */
export const isZero = (bits: number): number => Math.clz32(bits) >> 5;
