import { ok, type Result } from '@puzzle/engine';
import { LINE_END } from '../line';
import { badBoard } from '../notation';
import { readBoardTable } from './board-table';
import { listsVehicles } from './columns';
import { isComment } from './comment';
import { type Found, quoted, type TextLine } from './draft';
import { opensJson, readJson } from './json';
import { readLooseLines } from './loose-lines';
import { sizeWished, type Wishes } from './place-vehicles';
import { readHeading } from './size-line';
import { type Header, readHeader, readRows } from './table';
import { readVehicleTable } from './vehicle-table';

const MAX_LENGTH = 16_000_000;
const MAX_LINES = 200_000;

/** Files that people keep boards in, and that have no one layout to read. */
const UNREAD_FORMATS: readonly [RegExp, string][] = [
  [/^\s*<[?!]?[a-z]+[^<]*>.*(<\/|\/>|$)/i, 'XML or HTML'],
  [/^\s*\(\w+ .*\(|^\s*\w+\(.*,.*\)[.;,]?\s*$/, 'program code'],
  [/^\s*- +(\w+: |["'])/, 'YAML'],
];

const overLimit = (limit: number, unit: string): Result<never> =>
  badBoard(`the input is over the limit of ${limit.toLocaleString('en')} ${unit}`);

/** Undoes what editors and web pages do to plain text. */
const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[·•]/g, '.')
    .replace(/[─━═]/g, '-')
    .replace(/[│┃║]/g, '|')
    .replace(/[┌-╋╒-╰]/g, '+')
    .replaceAll('→', '>')
    .replaceAll('\x1a', '');

function readSections(lines: readonly TextLine[], headers: readonly Header[], wishes: Wishes): Found[] {
  const under = (header: Header, next?: Header): Found[] => {
    const body = lines.slice(header.line, next && next.line - 1);
    if (!listsVehicles(header.columns)) return readBoardTable(header, body, wishes);
    const size = sizeWished(wishes) ?? readHeading(lines[header.line - 2]?.text ?? '')?.size;
    const rows = readRows(header, body).filter(
      ({ line }) => !next || line !== next.line - 1 || !readHeading(lines[line - 1].text),
    );
    return readVehicleTable(header.line, header.columns, rows, size);
  };
  const above = readLooseLines(lines.slice(0, headers[0] && headers[0].line - 1), wishes);
  return [...above, ...headers.flatMap((header, at) => under(header, headers[at + 1]))];
}

/** Every board in a text, sound or not. It fails only if the text as a whole cannot be read. */
export function findBoards(text: string, wishes: Wishes): Result<Found[]> {
  if (text.length > MAX_LENGTH) return overLimit(MAX_LENGTH, 'characters');
  if (text.includes('\0')) return badBoard('the input is UTF-16 or not text at all: save it as UTF-8');
  const texts = plainText(text).split(LINE_END, MAX_LINES + 2);
  if (texts.at(-1) === '') texts.pop();
  if (texts.length > MAX_LINES) return overLimit(MAX_LINES, 'lines');
  const lines = texts.map((each, at) => ({ number: at + 1, text: each }));

  const first = lines.find((line) => line.text.trim() && !isComment(line.text));
  if (first && opensJson(first.text)) {
    const body = lines
      .slice(first.number - 1)
      .map((line) => (/^\s*(```|\/\/)/.test(line.text) ? { ...line, text: '' } : line));
    const found = readJson(body, wishes);
    return found.length ? ok(found) : badBoard('the JSON holds no board');
  }
  const headers = lines.flatMap((line) => readHeader(line) ?? []);
  const found = readSections(lines, headers, wishes);
  if (found.some(({ draft, notation }) => draft.ok || notation.endsWith('-table'))) return ok(found);
  for (const { number, text: line } of lines.slice(0, 20)) {
    const [, format] = UNREAD_FORMATS.find(([pattern]) => pattern.test(line.slice(0, 200))) ?? [];
    if (format)
      return badBoard(
        `line ${number}: the input looks like ${format}, which cannot be read: write the board as a grid`,
      );
  }
  if (found.length) return ok(found);
  if (headers.length) return badBoard(`the input holds no board under its header, at line ${headers[0].line}`);
  return badBoard(
    `the input holds no board${first ? `: line ${first.number}, ${quoted(first.text)}, is in no known notation` : ''}`,
  );
}
