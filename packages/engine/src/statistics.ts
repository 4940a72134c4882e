/** Each is a value that occurred: the lowest that so many percent of them do not pass. */
export interface Quantiles {
  readonly min: number;
  readonly p10: number;
  readonly p25: number;
  readonly median: number;
  readonly p75: number;
  readonly p90: number;
  readonly max: number;
}

/** A share from 0 to 1, with the bounds of its 95% confidence interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** `values` must not be empty. */
export function quantilesOf(values: readonly number[]): Quantiles {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (percent: number): number => sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)];
  return { min: at(0), p10: at(10), p25: at(25), median: at(50), p75: at(75), p90: at(90), max: at(100) };
}

const Z_95 = 1.959964;

/** Wilson's interval, which unlike the normal one holds near 0% and 100%, and for few trials. */
export function wilson(successes: number, trials: number): Rate {
  const rate = successes / trials;
  const padded = trials + Z_95 * Z_95;
  const centre = (successes + (Z_95 * Z_95) / 2) / padded;
  const margin = (Z_95 * Math.sqrt(successes * (1 - rate) + (Z_95 * Z_95) / 4)) / padded;
  return { rate, low: rate === 0 ? 0 : centre - margin, high: rate === 1 ? 1 : centre + margin };
}
