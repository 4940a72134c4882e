import { ok } from '@puzzle/engine';
import { type ExitMark, takeExitMark } from '../exit-mark';
import { WALL } from '../lot';
import { badBoard, cellsWith, type Grid, NAME, readGrids } from '../notation';
import { MAX_CHARACTERS } from '../parse-lot';
import { type Drafted, isSound } from './draft';

const BRACKETED = new RegExp(`\\[${NAME}\\]`);
const WORD = /[^\s,/"']+/g;
const UNKNOWN_SIGN = /[^A-Za-z\d\s,/"'._#*-]/u;
const SHEET_ERROR = /(?<=^|[\s,])#(N\/A|[A-Z/0]+[!?])(?=[\s,]|$)/;
const BLANK_CELL = /^[,\t]|,\s*,|\t\t/m;
/** What stands for an empty cell and can be nothing else. */
const PLAIN_EMPTY = /^([._-]+|-1)$/;

/** Whether `create` takes every sign of a text. */
export const hasOnlyOwnSigns = (text: string): boolean =>
  !/[^A-Zxo\s,/"'._<>=^-]/.test(text.replace(new RegExp(BRACKETED, 'g'), '').replace(/=v|v=/, ''));

/** Which signs are empty cells. `o`, `0` and `*` are, unless the board has another such sign and they are few. */
function emptySigns(signs: readonly string[], hasBlanks: boolean, hero?: string): { empty: string[]; notes: string[] } {
  const countOf = (sign: string): number => signs.filter((each) => each === sign).length;
  const empty = [...new Set(signs.filter((sign) => PLAIN_EMPTY.test(sign)))];
  const notes: string[] = [];
  for (const sign of ['0', '00', 'o', '*'].sort((a, b) => countOf(b) - countOf(a))) {
    const cells = countOf(sign);
    if (!cells || sign === hero) continue;
    const mayBeVehicle = (hasBlanks || empty.length > 0) && cells >= 2 && cells <= 3;
    const isAmongCapitals = sign === 'o' && !signs.some((each) => /[a-np-wyz]/.test(each));
    if (!mayBeVehicle || isAmongCapitals) empty.push(sign);
    if (mayBeVehicle && isAmongCapitals) notes.push('o is taken as an empty cell: write O if it is a vehicle');
  }
  return { empty, notes };
}

function draftsOf(text: string, mark: ExitMark | undefined, notes: readonly string[], hasBareX: boolean): Drafted[] {
  return readGrids(text).map((read) => {
    if (!read.ok) return read;
    if (!hasBareX) return ok({ grid: read.value, mark, notes });
    const grid: Grid = { ...read.value, cells: read.value.cells.map((cell) => (cell === 'x' ? WALL : cell)) };
    return ok({ grid, mark, notes, xCells: cellsWith(read.value, 'x') });
  });
}

/** Respells each `sign` of a text as `create` has it, so that one reader lays out every grid. */
function respell(text: string, sign: RegExp, mark: ExitMark | undefined, hero?: string): Drafted[] {
  const signs: string[] = text.match(sign) ?? [];
  const { empty, notes } = emptySigns(signs, BLANK_CELL.test(text), hero);
  if (empty.includes('-1') && empty.includes('0'))
    return [badBoard('the board has both 0 and -1 for cells with no vehicle: write # for a wall and 0 for empty')];
  const unnamed = signs.find((each) => /[^A-Za-z\d#]/.test(each) && !empty.includes(each));
  if (unnamed) return [badBoard(`the board has "${unnamed}" for a vehicle: a name is letters or digits`)];
  const respelt = text.replace(sign, (each) => {
    if (empty.includes(each)) return '.';
    if (/^#+$/.test(each)) return 'x';
    return /^[A-Z]$/.test(each) ? each : `[${each}]`;
  });
  return draftsOf(respelt, mark, notes, true);
}

function readings(text: string, mark: ExitMark | undefined, hero?: string): Drafted[] {
  if (BRACKETED.test(text)) return draftsOf(text.replace(/\[[ ._-]\]/g, '.'), mark, [], false);
  const [error] = SHEET_ERROR.exec(text) ?? [];
  if (error) return [badBoard(`the board has the spreadsheet's error ${error} for a cell`)];
  const [unknown] = UNKNOWN_SIGN.exec(text) ?? [];
  if (unknown) {
    const code = unknown.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    const name = /[!-~]/.test(unknown) ? `"${unknown}"` : `the character U+${code}`;
    return [badBoard(`the board has ${name}: use letters or digits for vehicles, # for a wall and . for empty`)];
  }
  const words: string[] = text.match(WORD) ?? [];
  const hasLongNames =
    words.length > 3 && words.every(({ length }) => length <= 3) && words.some(({ length }) => length > 1);
  const byCharacter = respell(text, /[^\s,/"']/g, mark, hero);
  if (!hasLongNames) return byCharacter;
  const byWord = respell(text, WORD, mark, hero);
  // Short words of one length, such as `AA. ..B ..B`, may as well be runs of cells.
  if (words.some(({ length }) => length !== words[0].length)) return byWord;
  return byWord.some(isSound) ? byWord : byCharacter;
}

/** Reads a bare grid, whose vehicles may be capitals, lower case or numbers. `hero` is never taken for an empty cell. */
export function readSigns(text: string, hero?: string): Drafted {
  if (text.length > MAX_CHARACTERS) return badBoard(`the board is over the limit of ${MAX_CHARACTERS} characters`);
  const unmarked = takeExitMark(text.replaceAll(';', ','));
  if (!unmarked.ok) return unmarked;
  const drafts = readings(unmarked.value.text, unmarked.value.mark, hero);
  return (drafts.length > 1 && drafts.find(isSound)) || drafts[drafts.length - 1];
}

/** Reads a grid that is already cut into cells, where a blank one is empty. */
export function readCells(rows: readonly (readonly string[])[], hero?: string): Drafted {
  const odd = rows.flat().find((cell) => !/^[^\s,/"';]{0,3}$/.test(cell.trim()));
  if (odd)
    return badBoard(`the board has the cell ${JSON.stringify(odd.slice(0, 40))}: a name is 1 to 3 letters or digits`);
  return readSigns(rows.map((row) => row.map((cell) => cell.trim() || '.').join(' ')).join('\n'), hero);
}
