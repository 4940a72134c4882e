import { plural, t } from '@lingui/core/macro';
import { cells, type Event, type Move, type State } from '@puzzle/slide-core';
import { translate } from '@puzzle/three-kit';
import type { MirrorCell } from '@puzzle/three-kit/ui';
import { vehicleIn } from '../board/lane';
import type { ThemeWords } from '../theme';

export const movesInWords = (moves: number): string => plural(moves, { one: '# move', other: '# moves' });

export const nameOf = (theme: ThemeWords, state: State, id: string): string =>
  id === state.hero ? translate(theme.lessons.hero.name) : theme.vehicleName(id, vehicleIn(state, id)?.length ?? 2);

export function describeSlide(theme: ThemeWords, state: State, { piece, by }: Move): string {
  const [back, on] = vehicleIn(state, piece)?.axis === 'horizontal' ? [t`left`, t`right`] : [t`up`, t`down`];
  const [vehicle, direction, distance] = [nameOf(theme, state, piece), by < 0 ? back : on, Math.abs(by)];
  return plural(distance, { one: `${vehicle} ${direction} # cell.`, other: `${vehicle} ${direction} # cells.` });
}

/** What a move came to, for a screen reader. */
export const describeTurn = (theme: ThemeWords, events: readonly Event[], state: State): string =>
  [
    ...events.flatMap((event) => (event.type === 'slid' ? describeSlide(theme, state, event) : [])),
    `${movesInWords(state.moves)}.`,
    ...(state.status === 'won' ? [t`Level won.`] : []),
  ].join(' ');

export const mirrorCells = (theme: ThemeWords, state: State, selected: string | undefined): MirrorCell[][] =>
  cells(state).map((row) =>
    row.map((cell) => {
      if (cell.type === 'empty') return { piece: '', label: t`Empty` };
      if (cell.type === 'wall') return { piece: 'x', label: t`Wall`, locked: true };
      const vehicle = nameOf(theme, state, cell.id);
      const across = vehicleIn(state, cell.id)?.axis === 'horizontal';
      const label = across ? t`${vehicle}, slides left and right` : t`${vehicle}, slides up and down`;
      return { piece: cell.id, label, selected: cell.id === selected };
    }),
  );
