import { type Brush, cellBrush, withBase } from '../draft/brush';
import type { Painter } from './painter';

/** A second stroke over a seal of its colour adds a layer, and a third takes the seal off. */
function brush(base: string): Brush {
  const doubled = `${base}2`;
  return cellBrush(
    base,
    (token) => token.base === doubled,
    (token) => withBase(token, token.base.startsWith(base) ? doubled : base),
    (token) => withBase(token, '.'),
  );
}

export const seal: Painter = {
  name: 'seal',
  sign: 'R',
  isGoal: true,
  brushes: (colors) => colors.map((color) => brush(`R${color}`)),
};
