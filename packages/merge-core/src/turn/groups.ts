import type { Tables } from '../config/tables';
import type { Kind } from '../piece';

/** The other cells of `kind` that one on `cell` would be connected to, nearest first. */
export function groupAround(kinds: readonly Kind[], { neighbours }: Tables, cell: number, kind: Kind): number[] {
  const group: number[] = [];
  for (let next = -1; next < group.length; next++) {
    for (const other of neighbours[next < 0 ? cell : group[next]]) {
      if (kinds[other] === kind && other !== cell && !group.includes(other)) group.push(other);
    }
  }
  return group;
}

/** For each merge in a row that a building of `kind` on `cell` sets off, the other cells that it takes. */
export function mergesAt(kinds: readonly Kind[], tables: Tables, cell: number, kind: Kind): number[][] {
  const links: number[][] = [];
  // Each link takes a different tier, so none changes what the next one finds.
  for (let reached = kind; tables.groupSizes[reached]; reached++) {
    const group = groupAround(kinds, tables, cell, reached);
    if (group.length + 1 < tables.groupSizes[reached]) break;
    links.push(group);
  }
  return links;
}
