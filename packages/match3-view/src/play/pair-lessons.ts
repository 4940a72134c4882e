import { t } from '@lingui/core/macro';
import { subjectOf, type Thing } from '../board/things';
import { gapsFor } from '../picture/theme-gaps';
import type { Theme } from '../theme';
import { nameOf } from './speech';

export interface PairLesson {
  readonly things: readonly [Thing, Thing];
  readonly name: string;
  readonly text: string;
}

/** The order of the two in each key of `effects`. */
const SPECIALS = ['row', 'cross', 'bomb', 'propeller', 'clearer'] as const;

function effectOf(first: string, second: string, name: string): string {
  const effects: Record<string, string | undefined> = {
    'row row': t`Clears a row, a column and the cells round their crossing.`,
    'row cross': t`Clears a row, a column and both diagonals.`,
    'row bomb': t`Clears three rows and three columns.`,
    'cross cross': t`Clears a row, a column, both diagonals and all within four steps.`,
    'cross bomb': t`Clears three rows, three columns and both diagonals.`,
    'bomb bomb': t`Blasts a square five cells wide.`,
    'propeller propeller': t`Three fly off, each to its own target.`,
    'clearer clearer': t`Clears the whole board.`,
  };
  const other =
    second === 'clearer'
      ? t`Turns every piece of one colour into a ${name}, and sets them all off.`
      : t`Flies the ${name} to a target, and sets it off there.`;
  return effects[`${first} ${second}`] ?? other;
}

/** Every pair of a theme's specials, and what swapping the two does. `isTapped` prefers those with no colour. */
export function pairLessons(theme: Theme, isTapped: boolean): PairLesson[] {
  const specials = SPECIALS.flatMap((special) => {
    const kinds = [special, `tap-${special}`];
    const kind = (isTapped && special !== 'clearer' ? kinds.reverse() : kinds).find(
      (each) => !gapsFor(theme, { kind: each }, false).length,
    );
    return kind ? [{ special, thing: { kind }, name: nameOf(theme, subjectOf({ kind })) }] : [];
  });
  return specials.flatMap((first, index) =>
    specials.slice(index).map((second) => {
      const [one, other] = [first.name, second.name];
      // A second line is a column, and a second gem has another colour, so that the picture shows two.
      const partner: Thing = { kind: second.thing.kind.replace('row', 'column'), color: 'c' };
      return {
        things: [first.thing, partner] as const,
        name: t`${one} + ${other}`,
        text: effectOf(first.special, second.special, one),
      };
    }),
  );
}
