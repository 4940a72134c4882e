import { asGem, markBrush } from '../draft/brush';
import type { Painter } from './painter';

const MOVES = [5, 8, 12, 16, 20];

export const countdown: Painter = {
  name: 'countdown',
  sign: '!',
  isGoal: true,
  arrival: '!12',
  brushes: () => MOVES.map((moves) => markBrush(`!${moves}`, asGem, 'a')),
};
