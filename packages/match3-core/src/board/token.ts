import { COLORS } from '../piece';
import type { Roster } from '../plug-in/roster';
import {
  CARRIES,
  CLEARER,
  COLOR,
  COVER,
  coverBits,
  EMPTY,
  FIXTURE,
  GEM,
  HOLE,
  isPiece,
  KIND,
  LOOSE,
  OBJECT,
  occupantBits,
  occupantOf,
  PLAIN_GEM,
  ROW,
  SPECIAL,
} from './code';

/** One cell of a board's text. */
export interface CellToken {
  /** A gem with no colour is one to be dealt. */
  readonly code: number;
  /** By slot, the state of each mechanic that is there. */
  readonly states: readonly unknown[];
  /** Cells with the same label share a treasure. An empty label is a treasure of one cell. */
  readonly treasure?: string;
  readonly spawn: boolean;
  readonly exit: boolean;
  /** Labels that pair a teleporter's two ends. */
  readonly entrance?: string;
  readonly outlet?: string;
}

/** In the order of `SPECIALS`. A colour clearer is a base and has no mark. */
const SPECIAL_SIGNS = ['-', '|', '+', '@', '', '%'];

const BASES: Readonly<Record<string, number | undefined>> = {
  ...Object.fromEntries(COLORS.map((color, index) => [color, PLAIN_GEM + index + 1])),
  '.': PLAIN_GEM,
  '*': CLEARER,
  _: EMPTY,
  x: HOLE,
};

/** A sign with its label, a mechanic's sign with its text, or any other character. */
const PARTS = /[$<>]\d{0,3}|[^a-z\d.*_|+@%SE-][a-z\d]*|./gsu;

export const fillsCell = ({ layer }: { readonly layer: string }): boolean => layer === 'fixture' || layer === 'piece';

/** What a store holds for a state. See `Contents`. */
export const stored = ({ mechanics }: Roster, slot: number, state: unknown): unknown =>
  !state || (state === 1 && (fillsCell(mechanics[slot]) || mechanics[slot].layer === 'cover')) ? 0 : state;

/** The code of a cell once a mechanic is on it, or why it cannot be. */
export function withMechanic(roster: Roster, code: number, slot: number, state: unknown): number | string {
  const { layer, token } = roster.mechanics[slot];
  if (code === HOLE) return 'a hole takes no marks';
  if (layer === 'floor') return code;
  if (layer === 'fixture') return FIXTURE | occupantBits(slot);
  const carries = stored(roster, slot, state) ? CARRIES : 0;
  if (layer === 'piece') return (occupantOf(code) === slot ? code : OBJECT | LOOSE | occupantBits(slot)) | carries;
  if (!isPiece(code)) return `only a piece can take ${token.sign}`;
  if (layer === 'badge') return code | CARRIES;
  const isTaken = code & COVER && (code & COVER) !== coverBits(slot);
  return isTaken ? 'a piece can have only one cover' : (code & ~LOOSE) | coverBits(slot);
}

/** The cell that a token describes, or what is wrong with it. */
export function readToken(roster: Roster, text: string): CellToken | string {
  const { mechanics } = roster;
  const parts = text.match(PARTS) ?? [''];
  const labels: Record<string, string | undefined> = {};
  const states: unknown[] = [];
  let code = EMPTY;
  for (const [index, part] of parts.entries()) {
    const [sign] = part;
    const rest = part.slice(sign?.length);
    const slot = mechanics.findIndex((each) => each.token.sign === sign && fillsCell(each) === (index === 0));
    const token = mechanics[slot]?.token;
    if (code === HOLE) return 'a hole takes no marks';
    if (sign in labels && !token?.repeats) return `it has ${sign} twice`;
    if (token) {
      const state = token.read(rest, states[slot]);
      if (!state) return states[slot] ? `it has too many ${sign}` : `${sign} cannot be followed by "${rest}"`;
      const marked = withMechanic(roster, code, slot, state);
      if (typeof marked === 'string') return marked;
      [code, states[slot]] = [marked, state];
    } else if (index === 0) {
      const bases = [...Object.keys(BASES), ...mechanics.filter(fillsCell).map((each) => each.token.sign)];
      if (BASES[part] === undefined) return `it must start with one of ${bases.join(' ')}`;
      code = BASES[part];
    } else if (SPECIAL_SIGNS.includes(sign)) {
      if ((code & (KIND | SPECIAL)) !== GEM) return `only a plain gem can take ${sign}`;
      code += (SPECIAL_SIGNS.indexOf(sign) + 1) * ROW;
    } else if (!'$SE<>'.includes(sign)) return `${sign} is not a mark, and cells must be apart by spaces`;
    labels[sign] = rest;
  }
  const { $: treasure, '>': entrance, '<': outlet } = labels;
  return { code, states, treasure, entrance, outlet, spawn: 'S' in labels, exit: 'E' in labels };
}

export function writeToken({ mechanics }: Roster, cell: CellToken): string {
  const { code, states } = cell;
  const labelled = (sign: string, label?: string): string => (label === undefined ? '' : sign + label);
  const written = (filling: boolean): string[] =>
    mechanics.map((each, slot) =>
      states[slot] && fillsCell(each) === filling ? each.token.sign + each.token.write(states[slot]) : '',
    );
  const sign = SPECIAL_SIGNS[(code & SPECIAL) / ROW - 1] ?? '';
  const bare = (code & KIND) === GEM ? PLAIN_GEM | (code & (sign ? COLOR : COLOR | SPECIAL)) : code;
  return [
    Object.keys(BASES).find((base) => BASES[base] === bare),
    sign,
    ...written(true),
    ...written(false),
    labelled('$', cell.treasure),
    cell.spawn ? 'S' : '',
    cell.exit ? 'E' : '',
    labelled('>', cell.entrance),
    labelled('<', cell.outlet),
  ].join('');
}
