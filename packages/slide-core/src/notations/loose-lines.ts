import { type Found, type TextLine, withNote } from './draft';
import { kindOf, type LineKind } from './line-kind';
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

function sectionsOf(lines: readonly TextLine[]): Section[] {
  const filled = lines.filter(({ text }) => /[\S\t]/.test(text));
  const sections: Section[] = [];
  let lastNumber = 0;
  for (const [at, { number, text: written }] of filled.entries()) {
    const neighbours = [filled[at - 1], filled[at + 1]].flatMap((line) => line?.text.slice(0, 200) ?? []);
    const text = written.replace(/[“”„‘’]/g, '"').replace(/(?<=\S)\s+(#|\/\/) +\p{L}{2,}[^#]*$/u, '');
    const kind = kindOf(text, neighbours);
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

const titled = (found: Found): Found => ({ ...found, draft: withNote(found.draft, TITLE_NOTE) });

/** The boards in lines that are neither JSON nor under a table's header, in any mix of notations. */
export function readLooseLines(lines: readonly TextLine[], wishes: Wishes): Found[] {
  const groups: Found[][] = [];
  let heading: Heading = {};
  let hasTitle = false;
  for (const { kind, runs } of sectionsOf(lines)) {
    if (kind === 'title') hasTitle = true;
    else if (kind === 'heading') for (const { text } of runs.flat()) heading = { ...heading, ...readHeading(text) };
    else {
      let found: Found[];
      if (kind === 'row') found = boardsInRows(runs, heading, wishes.hero);
      else if (kind === 'vehicle') found = readVehicleLists(runs, heading, wishes);
      else found = runs.flat().map((line) => readOneLine(line, wishes.hero));
      if (!found.length) continue;
      groups.push(hasTitle ? found.with(0, titled(found[0])) : found);
      [heading, hasTitle] = [{}, false];
    }
  }
  const all = groups.flat();
  return hasTitle && all.length ? all.with(-1, titled(all[all.length - 1])) : all;
}
