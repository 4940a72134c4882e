import { NOTATION_NAMES } from '../notations/draft';
import { type BoardReading, placeOf } from '../notations/parse-boards';
import { count } from '../wording';
import { withFlags } from './board-input';

/** All that was assumed of a board, in the command's words. */
export const notesOf = ({ notes, doubt }: BoardReading): string[] =>
  [...notes, ...(doubt ? [`${doubt.message}; ${doubt.heroes[0]} is taken: set the option hero`] : [])].map(withFlags);

/** Says on standard error how the boards were read, each thing once. Plain board text needs no word. */
export function tellReadings(readings: readonly BoardReading[]): void {
  const boardsOf = new Map<string, number[]>();
  for (const [index, reading] of readings.entries()) {
    if (!reading.config.ok) continue;
    const notation = reading.notation === 'board-text' ? [] : [`read as ${NOTATION_NAMES[reading.notation]}`];
    for (const note of [...notation, ...notesOf(reading)]) {
      if (!boardsOf.get(note)?.push(index)) boardsOf.set(note, [index]);
    }
  }
  for (const [note, boards] of boardsOf) {
    const more = boards.length > 1 ? ` and ${count(boards.length - 1, 'more board')}` : '';
    const where = boards.length === readings.length ? '' : `${placeOf(readings, boards[0])}${more}: `;
    console.error(`note: ${where}${note}`);
  }
}
