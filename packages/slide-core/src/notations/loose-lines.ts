import { badLine, type Found, quoted, type TextLine, withNote } from './draft';
import { framedLines } from './frame';
import { kindOf, type LineKind } from './line-kind';
import { cellCount, wordsIn } from './looks';
import { readOneLine } from './one-line';
import type { Wishes } from './place-vehicles';
import { type Heading, readHeading } from './size-line';
import { boardsInRows } from './split-rows';
import { readVehicleLists } from './vehicle-list';

interface Section {
  readonly kind: LineKind;
  /** Its lines, in groups that empty lines or comments part. */
  readonly runs: TextLine[][];
}

const DECIMAL = /^-?\d+(\.0+|(\.\d+)?e\+\d+)?$/i;

/** Writes a row of numbers such as `3.0,0.0,1.2e+01` as whole numbers, since a point is otherwise an empty cell. */
function withWholeNumbers(text: string): string {
  const words = wordsIn(text);
  const areDecimals = words.length > 2 && /[.+]/.test(text) && words.every((word) => DECIMAL.test(word));
  return areDecimals ? text.replace(/[\d.e+]+/gi, (word) => String(Number(word))) : text;
}

function sectionsOf(lines: readonly TextLine[]): Section[] {
  const filled = lines.flatMap(({ number, text }) =>
    /[\S\t]/.test(text) ? { number, text: withWholeNumbers(text) } : [],
  );
  const sections: Section[] = [];
  const framed = framedLines(filled.map(({ text }) => text));
  let lastNumber = 0;
  for (const [at, { number, text: written }] of filled.entries()) {
    const neighbours = [filled[at - 1], filled[at + 1]].flatMap((line) => line?.text.slice(0, 200) ?? []);
    const text = written.replace(/[“”„‘’]/g, '"').replace(/(?<=\S)\s+(#|\/\/) +\p{L}{2,}[^#]*$/u, '');
    const kind = framed.has(at) ? 'row' : kindOf(text, neighbours);
    if (kind === 'comment') continue;
    if (sections.at(-1)?.kind !== kind) sections.push({ kind, runs: [] });
    const { runs } = sections[sections.length - 1];
    if (runs.length && number === lastNumber + 1) runs[runs.length - 1].push({ number, text });
    else runs.push([{ number, text }]);
    lastNumber = number;
  }
  return sections;
}

const TITLE_NOTE = 'the text beside it is skipped as a title';

/** A word and then a number or a colon, as in `Level 7`, which no damage makes of a row. */
const PLAIN_TITLE = /^\s*\p{L}{3,}(\s+#?\d+(?![\s,;]*\d)|\s*:)/u;

const titled = (found: Found): Found => ({ ...found, draft: withNote(found.draft, TITLE_NOTE) });

/** Refuses a grid that is one row short of a square, if the title that touches it is about as wide as a row. */
function unlessRowIsLost(found: Found, titles: ReadonlyMap<number, string>): Found {
  if (!found.draft.ok || !['board-text', 'grid'].includes(found.notation)) return found;
  const { rows, cols } = found.draft.value.grid;
  const isAsWide = (title: string): boolean =>
    Math.abs(cellCount(title) - cols) <= 1 || title.split(/[,;\t]/).length === cols || wordsIn(title).length === cols;
  const lost = [found.line - 1, found.line + rows].find((line) => isAsWide(titles.get(line) ?? ''));
  if (rows + 1 !== cols || lost === undefined) return found;
  const advice = 'mend it, or put an empty line between it and the grid';
  return {
    ...found,
    draft: badLine(lost, `${quoted(titles.get(lost) ?? '')} may be a title or a damaged row: ${advice}`),
  };
}

/** The boards in lines that are neither JSON nor under a table's header, in any mix of notations. */
export function readLooseLines(lines: readonly TextLine[], wishes: Wishes): Found[] {
  const groups: Found[][] = [];
  let heading: Heading = {};
  let hasTitle = false;
  const sections = sectionsOf(lines);
  const titleLines = sections.flatMap(({ kind, runs }) => (kind === 'title' ? runs.flat() : []));
  const titles = new Map(titleLines.flatMap(({ number, text }) => (PLAIN_TITLE.test(text) ? [] : [[number, text]])));
  for (const { kind, runs } of sections) {
    if (kind === 'title') hasTitle = true;
    else if (kind === 'heading') for (const { text } of runs.flat()) heading = { ...heading, ...readHeading(text) };
    else {
      let found: Found[];
      if (kind === 'row') found = boardsInRows(runs, heading, wishes.hero);
      else if (kind === 'vehicle') found = readVehicleLists(runs, heading, wishes);
      else found = runs.flat().map((line) => readOneLine(line, wishes.hero));
      if (!found.length) continue;
      if (kind === 'row' && !heading.size) found = found.map((each) => unlessRowIsLost(each, titles));
      groups.push(hasTitle ? found.with(0, titled(found[0])) : found);
      [heading, hasTitle] = [{}, false];
    }
  }
  const all = groups.flat();
  return hasTitle && all.length ? all.with(-1, titled(all[all.length - 1])) : all;
}
