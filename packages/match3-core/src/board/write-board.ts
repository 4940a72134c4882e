import type { Roster } from '../plug-in/roster';
import { type Contents, stateAt, tilesOf } from './contents';
import { buriedAt, byRow, type Layout } from './layout';
import { writeToken } from './token';

/** The text that `parseBoard` reads back to the same board. Labels are numbered in reading order. */
export function writeBoard(layout: Layout, contents: Contents, roster: Roster): string {
  const tiles = tilesOf(contents);
  const { spawns, exits, teleporters, treasures } = layout;
  const label = (index: number): string | undefined => (index < 0 ? undefined : String(index + 1));
  const shared = treasures.filter((cells) => cells.length > 1 && cells.some((cell) => tiles[cell]));
  const tokenAt = (cell: number): string => {
    const treasure = treasures[buriedAt(layout, tiles, cell)];
    return writeToken(roster, {
      code: contents.codes[cell],
      states: roster.mechanics.map((_, slot) => stateAt(contents, slot, cell)),
      treasure: treasure && (label(shared.indexOf(treasure)) ?? ''),
      spawn: spawns.includes(cell),
      exit: exits.includes(cell),
      entrance: label(teleporters.findIndex(([entrance]) => entrance === cell)),
      outlet: label(teleporters.findIndex(([, outlet]) => outlet === cell)),
    });
  };
  return byRow(layout, tokenAt)
    .map((row) => row.join(' '))
    .join('\n');
}
