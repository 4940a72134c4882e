import type { Thing } from '../board/things';
import { viewOf } from '../mechanics/mechanic-view';
import type { Color, Piece, Place, Special } from '../rules-types';
import type { Theme } from '../theme';
import type { Pen } from './pen';

const SPECIAL = /^(tap-)?(row|column|cross|bomb|propeller)$/;

export const gemOf = (color: Color, special: Special | null = null): Piece => ({ id: 0, type: 'gem', color, special });

/** The piece that a gem or a special is. A row has a colour of its own, so that it is told from the rest at a glance. */
export function pieceOf({ kind, color = /row|column/.test(kind) ? 'b' : 'a' }: Thing): Piece | undefined {
  const [, isTapped, special] = (SPECIAL.exec(kind) ?? []) as [string?, string?, Special?];
  if (special) return isTapped ? { id: 0, type: 'special', special } : gemOf(color, special);
  return kind === 'gem' ? gemOf(color) : undefined;
}

/** One thing alone, from the models that the board draws it with. */
export function drawThing(pen: Pen, theme: Theme, thing: Thing, at: Place, size = 1, z = 0): void {
  const { kind, state } = thing;
  const view = viewOf(theme, kind);
  const layer = view?.rules.layer;
  const piece = kind === 'chain' || layer === 'badge' || layer === 'cover' ? gemOf('c') : pieceOf(thing);
  const layers = Number(state ?? 1);
  if (piece) pen.piece(piece, at, { size, z });
  if (view) view.draw(pen, [{ ...at, state: state ?? view.samples[0], size, lift: z }]);
  else if (kind === 'tile') pen.model(kind, at, { size, z, color: theme.tileColors?.[layers - 1] });
  else pen.model(kind === 'block' ? `block${layers}` : kind, at, { size, z });
}
