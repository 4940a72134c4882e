// The rules of a placement, on kinds alone. A real turn and the bots' searches both run them.
import type { Tables } from '../config/tables';
import { BLOCKED, EMPTY, type Kind, REMOVER, RUBBLE, WANDERER, WILDCARD } from '../piece';
import { groupAround, mergesAt } from './groups';

/** One thing that a placement does to a cell. */
export interface Change {
  readonly type: 'put' | 'merge' | 'remove' | 'trap';
  readonly cell: number;
  /** What stands on the cell afterwards or, for `remove`, what stood there. */
  readonly kind: Kind;
  /** The other cells of a merge. */
  readonly group: readonly number[];
}

const NO_CELLS: readonly number[] = [];

export const canTake = (standing: Kind, piece: Kind): boolean =>
  standing === EMPTY || (piece === REMOVER && standing !== BLOCKED);

/** The people that a merge into `kind` adds: what the smallest group would lack of that tier's population. */
export const mergeGain = ({ populations, groupSizes }: Tables, kind: Kind): number =>
  Math.max(0, populations[kind] - groupSizes[kind - 1] * populations[kind - 1]);

/** The kind that ends in the building of most people, then that frees most cells, then the first. Or else rubble. */
function wildcardKind(kinds: readonly Kind[], tables: Tables, cell: number): Kind {
  let [best, mostPeople, mostFreed] = [RUBBLE, 0, 0];
  for (const other of tables.neighbours[cell]) {
    const kind = kinds[other];
    const links = kind > 0 ? mergesAt(kinds, tables, cell, kind) : [];
    if (!links.length) continue;
    const [people, freed] = [tables.populations[kind + links.length], links.flat().length];
    if ((people - mostPeople || freed - mostFreed || best - kind) > 0)
      [best, mostPeople, mostFreed] = [kind, people, freed];
  }
  return best;
}

function remove(kinds: Kind[], cell: number, changes: Change[]): void {
  changes.push({ type: 'remove', cell, kind: kinds[cell], group: NO_CELLS });
  kinds[cell] = EMPTY;
}

function merge(kinds: Kind[], tables: Tables, cell: number, changes: Change[]): void {
  for (const group of mergesAt(kinds, tables, cell, kinds[cell])) {
    for (const other of group) kinds[other] = EMPTY;
    changes.push({ type: 'merge', cell, kind: ++kinds[cell], group });
    if (!tables.mergesClearRubble) continue;
    for (const merged of [cell, ...group]) {
      for (const beside of tables.neighbours[merged]) if (kinds[beside] === RUBBLE) remove(kinds, beside, changes);
    }
  }
}

function trap(kinds: Kind[], tables: Tables, cell: number, changes: Change[]): void {
  kinds[cell] = tables.trapped;
  changes.push({ type: 'trap', cell, kind: tables.trapped, group: NO_CELLS });
}

/** Traps each group of wanderers that has no empty cell beside it. They merge as near to `played` as they can. */
function trapEnclosed(kinds: Kind[], tables: Tables, played: number, changes: Change[]): void {
  const { neighbours, cols } = tables;
  const isFree = (cell: number): boolean => neighbours[cell].some((other) => kinds[other] === EMPTY);
  const trapped: number[] = [];
  for (let cell = kinds.indexOf(WANDERER); cell >= 0; cell = kinds.indexOf(WANDERER, cell + 1)) {
    if (!isFree(cell) && !groupAround(kinds, tables, cell, WANDERER).some(isFree)) trapped.push(cell);
  }
  for (const cell of trapped) trap(kinds, tables, cell, changes);
  const distance = (cell: number): number =>
    Math.abs(Math.floor(cell / cols) - Math.floor(played / cols)) + Math.abs((cell % cols) - (played % cols));
  for (const cell of trapped.sort((a, b) => distance(a) - distance(b))) {
    if (kinds[cell] === tables.trapped) merge(kinds, tables, cell, changes);
  }
}

/** Plays `piece` on a cell that can take it. It changes `kinds`, and lists what it did in order. */
export function resolve(kinds: Kind[], tables: Tables, cell: number, piece: Kind): Change[] {
  const changes: Change[] = [];
  if (piece !== REMOVER) {
    kinds[cell] = piece === WILDCARD ? wildcardKind(kinds, tables, cell) : piece;
    changes.push({ type: 'put', cell, kind: kinds[cell], group: NO_CELLS });
  } else if (kinds[cell] === WANDERER) trap(kinds, tables, cell, changes);
  else if (kinds[cell] !== EMPTY) remove(kinds, cell, changes);
  if (kinds[cell] > 0) merge(kinds, tables, cell, changes);
  if (kinds.includes(WANDERER)) trapEnclosed(kinds, tables, cell, changes);
  return changes;
}
