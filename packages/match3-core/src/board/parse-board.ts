import { type Failure, fail, ok, type Result, splitBoard } from '@puzzle/engine';
import { type Roster, TILE } from '../plug-in/roster';
import { HOLE } from './code';
import type { Contents } from './contents';
import { indexAt, type Layout, MAX_SIDE, MIN_SIDE, nameOf, placesFor } from './layout';
import { type CellToken, readToken, stored } from './token';

export interface Board extends Contents {
  readonly layout: Layout;
}

const MAX_BOARD_TEXT = 16_384;

const invalid = (message: string): Failure => fail('invalid-board', message);

/** The cells that carry each label of a mark. A treasure with no label is alone. */
function cellsByLabel(tokens: Map<number, CellToken>, mark: 'treasure' | 'entrance' | 'outlet'): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [cell, { [mark]: label }] of tokens) {
    const key = mark === 'treasure' && label === '' ? `at ${cell}` : label;
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), cell]);
  }
  return groups;
}

function pairTeleporters(tokens: Map<number, CellToken>, name: (cell: number) => string): Result<[number, number][]> {
  const entrances = cellsByLabel(tokens, 'entrance');
  const outlets = cellsByLabel(tokens, 'outlet');
  const pairs: [number, number][] = [];
  for (const label of new Set([...entrances.keys(), ...outlets.keys()])) {
    const [from = [], to = []] = [entrances.get(label), outlets.get(label)];
    if (from.length !== 1 || to.length !== 1) {
      const cell = from[1] ?? to[1] ?? from[0] ?? to[0];
      return invalid(`${name(cell)}: a teleporter needs exactly one >${label} and one <${label}`);
    }
    if (tokens.get(to[0])?.spawn) return invalid(`${name(to[0])}: a teleporter's outlet cannot also spawn`);
    pairs.push([from[0], to[0]]);
  }
  return ok(pairs);
}

/** Reads a board's text. Errors call it `field`. */
export function parseBoard(text: string, field: string, roster: Roster): Result<Board> {
  if (text.length > MAX_BOARD_TEXT) return invalid(`${field} must have at most ${MAX_BOARD_TEXT} characters`);
  const lines = splitBoard(text);
  const [rows, cols] = [lines.length, lines[0]?.length ?? 0];
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE) {
    const rule = `${MIN_SIDE} to ${MAX_SIDE} rows and columns, with cells apart by spaces`;
    return invalid(`${field} is ${rows} by ${cols}, and must have ${rule}`);
  }
  const stride = cols + 1;
  const places = placesFor(rows, stride);
  const name = (cell: number): string => `${field}, ${nameOf(places[cell])}`;

  const tokens = new Map<number, CellToken>();
  for (const [row, line] of lines.entries()) {
    if (line.length !== cols) return invalid(`${field}, row ${row} has ${line.length} cells, and row 0 has ${cols}`);
    for (const [col, word] of line.entries()) {
      const cell = indexAt(stride, row, col);
      const token = readToken(roster, word);
      if (typeof token === 'string') return invalid(`${name(cell)} is ${JSON.stringify(word.slice(0, 20))}: ${token}`);
      if (token.code !== HOLE) tokens.set(cell, token);
    }
  }

  const teleporters = pairTeleporters(tokens, name);
  if (!teleporters.ok) return teleporters;
  const codes: number[] = [];
  const stores = roster.mechanics.map((): unknown[] => []);
  for (const cell of places.keys()) {
    const token = tokens.get(cell);
    codes.push(token?.code ?? HOLE);
    for (const [slot, store] of stores.entries()) store.push(stored(roster, slot, token?.states[slot]));
  }
  const treasures = [...cellsByLabel(tokens, 'treasure').values()];
  const exposed = treasures.find((treasure) => treasure.every((cell) => !stores[TILE][cell]));
  if (exposed) return invalid(`${name(exposed[0])}: a treasure needs a tile (=) over it`);

  const cells = [...tokens.keys()];
  const spawns = cells.filter((cell) => tokens.get(cell)?.spawn);
  const exits = cells.filter((cell) => tokens.get(cell)?.exit);
  const inOrder = teleporters.value.sort(([a], [b]) => a - b);
  const layout = { rows, cols, stride, cells, places, spawns, exits, teleporters: inOrder, treasures };
  return ok({ layout, codes, stores });
}
