import type { Settings } from './config';

const neighbourTables: (readonly (readonly number[])[])[] = [];

/** For each cell of a board, the cells that share an edge with it. */
export function neighboursIn(size: number): readonly (readonly number[])[] {
  neighbourTables[size] ??= Array.from({ length: size * size }, (_, cell) => {
    const col = cell % size;
    const around = [cell - size, col > 0 ? cell - 1 : -1, col < size - 1 ? cell + 1 : -1, cell + size];
    return around.filter((other) => other >= 0 && other < size * size);
  });
  return neighbourTables[size];
}

/** The buildings of `tier` that one on the empty `cell` would be connected to, nearest first. */
export function groupAround(tiers: readonly number[], size: number, cell: number, tier: number): number[] {
  const neighbours = neighboursIn(size);
  const group: number[] = [];
  for (let next = -1; next < group.length; next++) {
    for (const other of neighbours[next < 0 ? cell : group[next]]) {
      if (tiers[other] === tier && !group.includes(other)) group.push(other);
    }
  }
  return group;
}

/** For each link of the chain that a building of `tier` on the empty `cell` sets off, the other cells that merge. */
export function chainAt(tiers: readonly number[], settings: Settings, cell: number, tier: number): number[][] {
  const links: number[][] = [];
  // Each link takes a different tier, so none changes what the next one finds.
  for (let reached = tier; reached < settings.tiers; reached++) {
    const group = groupAround(tiers, settings.size, cell, reached);
    if (group.length + 1 < settings.groupSize) break;
    links.push(group);
  }
  return links;
}
