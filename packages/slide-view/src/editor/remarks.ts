import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import type { SoundName } from '../sound/names';
import type { ThemeWords } from '../theme';
import { isWall, type Piece } from './draft/layout';
import type { Outcome } from './draft/placer';

/** How the editor answers an action. */
export interface Remark {
  readonly text: string;
  readonly sound?: SoundName;
  /** The picture shows it, so the text is only for a screen reader. */
  readonly isUnseen?: boolean;
}

function nameOf(piece: Piece | undefined, theme: ThemeWords, hero: string): string {
  if (!piece || isWall(piece)) return t`Wall`;
  return piece.id === hero ? translate(theme.lessons.hero.name) : theme.vehicleName(piece.id, piece.length);
}

export function remarkOn(outcome: Outcome, piece: Piece | undefined, theme: ThemeWords, hero: string): Remark {
  const name = nameOf(piece, theme, hero);
  const heroName = translate(theme.lessons.hero.name);
  const [row, column] = [(piece?.row ?? 0) + 1, (piece?.col ?? 0) + 1];
  const turns = piece && !isWall(piece) && piece.id !== hero;
  switch (outcome) {
    case 'chosen':
      return { text: t`Now tap an empty cell.` };
    case 'selected':
      return {
        text: turns ? t`Tap a cell to move it, or it again to turn it.` : t`Tap a cell to move it.`,
        sound: 'grab',
      };
    case 'placed':
      return { text: t`${name} is at row ${row}, column ${column}.`, sound: 'snap', isUnseen: true };
    case 'turned':
      return { text: t`${name} is turned.`, sound: 'snap', isUnseen: true };
    case 'removed':
      return { text: t`${name} is removed.`, sound: 'undo', isUnseen: true };
    case 'no-room':
      return { text: t`There is no room for it there.`, sound: 'thud' };
    case 'no-room-to-turn':
      return { text: t`There is no room to turn it.`, sound: 'thud' };
    case 'hero-stays':
      return { text: t`${heroName} must stay on the board.`, sound: 'honk' };
    case 'hero-faces-exit':
      return { text: t`${heroName} must face the exit.`, sound: 'honk' };
    case 'nothing-selected':
      return { text: t`Pick a vehicle first, or drag one here.` };
  }
}

export function remarkOnHarder(result: 'found' | 'none' | 'unproved'): Remark {
  if (result === 'found') return { text: t`The board is now harder.`, sound: 'hint', isUnseen: true };
  return {
    text: result === 'none' ? t`No harder board was found. Try again.` : t`Its fewest moves must be known first.`,
    sound: 'thud',
  };
}
