import { COLORS } from '../piece';
import {
  BLOCK,
  CHAINED,
  CLEARER,
  EMPTY,
  GEM,
  GROWTH,
  HOLE,
  ICE,
  ITEM,
  isClearer,
  isPiece,
  KIND,
  LAYER,
  LOOSE,
  PLAIN_GEM,
  ROW,
  SPECIAL,
} from './code';

/** One cell of a board's text. */
export interface Token {
  /** A gem with no colour is one to be dealt. */
  readonly code: number;
  readonly tiles: number;
  /** Cells with the same label share a treasure. An empty label is a treasure of one cell. */
  readonly treasure?: string;
  readonly spawn: boolean;
  readonly exit: boolean;
  /** Labels that pair a teleporter's two ends. */
  readonly entrance?: string;
  readonly outlet?: string;
}

const MAX_TILES = 3;

/** In the order of `SPECIALS`. */
const SPECIAL_SIGNS = '-|+@';

const BASES: Readonly<Record<string, number>> = {
  ...Object.fromEntries(COLORS.map((color, index) => [color, PLAIN_GEM + index + 1])),
  '.': PLAIN_GEM,
  '*': CLEARER,
  _: EMPTY,
  x: HOLE,
  '#': BLOCK + LAYER,
  '#2': BLOCK + 2 * LAYER,
  '#3': BLOCK + 3 * LAYER,
  I: ICE | LOOSE,
  K: ITEM | LOOSE,
  W: GROWTH,
};

const PARTS = /^#[1-3]|[$<>]\d{0,3}|./gsu;

/** The cell that a token describes, or what is wrong with it. */
export function readToken(text: string): Token | string {
  const [base, ...marks] = text.match(PARTS) ?? [''];
  let code = BASES[base === '#1' ? '#' : base];
  if (code === undefined) return `it must start with one of ${Object.keys(BASES).join(' ')}`;
  if (code === HOLE && marks.length) return 'a hole takes no marks';
  const labels: Record<string, string | undefined> = {};
  let tiles = 0;
  for (const mark of marks) {
    const [sign] = mark;
    if (sign === '=') tiles++;
    else if (sign in labels) return `it has ${sign} twice`;
    else if (SPECIAL_SIGNS.includes(sign)) {
      if ((code & (KIND | SPECIAL)) !== GEM) return `only a plain gem can take ${sign}`;
      code += (SPECIAL_SIGNS.indexOf(sign) + 1) * ROW;
    } else if (sign === '&') {
      if (!isPiece(code)) return 'only a piece can be chained';
      code = (code & ~LOOSE) | CHAINED;
    } else if (!'$SE<>'.includes(sign)) return `${sign} is not a mark, and cells must be apart by spaces`;
    if (sign !== '=') labels[sign] = mark.slice(1);
  }
  if (tiles > MAX_TILES) return `a cell has at most ${MAX_TILES} tiles`;
  const { $: treasure, '>': entrance, '<': outlet } = labels;
  return { code, tiles, treasure, entrance, outlet, spawn: 'S' in labels, exit: 'E' in labels };
}

export function writeToken({ code, tiles, treasure, spawn, exit, entrance, outlet }: Token): string {
  const free = code & CHAINED ? (code & ~CHAINED) | LOOSE : code;
  const special = isClearer(code) ? 0 : code & SPECIAL;
  const labelled = (sign: string, label?: string): string => (label === undefined ? '' : sign + label);
  return [
    Object.keys(BASES).find((base) => BASES[base] === free - special),
    special ? SPECIAL_SIGNS[special / ROW - 1] : '',
    code & CHAINED ? '&' : '',
    '='.repeat(tiles),
    labelled('$', treasure),
    spawn ? 'S' : '',
    exit ? 'E' : '',
    labelled('>', entrance),
    labelled('<', outlet),
  ].join('');
}
