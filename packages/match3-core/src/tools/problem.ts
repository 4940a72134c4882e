import { type Layout, nameOf } from '../board/layout';
import type { Place } from '../piece';

/** Something wrong with a level. A `warning` is odd, but may be meant. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code:
    | 'unplayable'
    | 'never-fills'
    | 'fills-at-times'
    | 'nothing-to-collect'
    | 'short-supply'
    | 'unreachable'
    | 'no-way-out'
    | 'needs-pair'
    | 'shared-id';
  readonly message: string;
  /** Every cell concerned. The message names the first few. */
  readonly cells: readonly Place[];
}

const CELLS_NAMED = 4;

export function problem(
  severity: Problem['severity'],
  code: Problem['code'],
  cause: string,
  layout?: Layout,
  at: readonly number[] = [],
): Problem {
  const cells = layout ? at.map((cell) => layout.places[cell]) : [];
  const names = cells.slice(0, CELLS_NAMED).map(nameOf);
  if (cells.length > CELLS_NAMED) names.push(`and ${cells.length - CELLS_NAMED} more`);
  return { severity, code, message: cells.length ? `${cause}: ${names.join('; ')}` : cause, cells };
}
