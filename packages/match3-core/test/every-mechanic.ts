import type { Config } from '../src/index';

export const EVERY_MECHANIC: Config = {
  colors: 5,
  board: [
    'x  .  .   K   .    .   .  x',
    '.  .  .   .   .    .   .  .<1',
    '.  I  .&  .   .+   #2  .  .',
    '.= .= .   x   .    .   .  .',
    '.  .  .   .   *    .   I  .',
    '.  #3 .   .   .=$1 .=$1 . .',
    '.  .  .== .   .    .&  .  .',
    '.  .  .   .   .    .   .  W',
    '.>1 . .=$ .   .    .   W  W',
  ],
  moves: 30,
  milestones: { first: 3000, growth: 1000, moves: 2 },
  goals: [
    { type: 'score', count: 9000 },
    { type: 'color', color: 'a', count: 40 },
    { type: 'block' },
    { type: 'tile', count: 4 },
    { type: 'treasure', count: 1 },
    { type: 'item', count: 1 },
  ],
  specials: { four: 'line', corner: 'bomb', five: 'clearer' },
  gravity: { cycle: ['down', 'left'], every: 5 },
  arrivals: [
    { type: 'item', count: 2, every: 4 },
    { type: 'ice', count: 3, every: 3 },
  ],
  scoring: {
    four: 20,
    corner: 30,
    five: 50,
    special: 15,
    obstacle: 5,
    treasure: 100,
    item: 200,
    spareMove: 60,
    waveStep: 1,
  },
};
