/**
 * The effects that the view plays. A game leaves out those of mechanics that it does not have.
 *
 * `match` takes the wave, from 0; `pair` an index into `PAIRS`; `block`, `tile` and `seal` the layers left;
 * `spare` how many gems turn into specials; `cupboard` the items left; `fuse` the count; and `propeller` 0 when it
 * flies alone, 1 when it carries a special and 2 when two have become three.
 */
export type SoundName =
  | 'select'
  | 'swap'
  | 'refuse'
  | 'match'
  | 'created'
  | 'land'
  | 'row'
  | 'column'
  | 'cross'
  | 'bomb'
  | 'color'
  | 'pair'
  | 'block'
  | 'ice'
  | 'chain'
  | 'growth'
  | 'tile'
  | 'spread'
  | 'treasure'
  | 'item'
  | 'teleport'
  | 'turn'
  | 'shuffle'
  | 'goal'
  | 'extend'
  | 'spare'
  | 'win'
  | 'lose'
  | 'finale'
  | 'propeller'
  | 'landing'
  | 'belt'
  | 'cupboard'
  | 'seal'
  | 'fuse'
  | 'explode'
  | 'use-hammer'
  | 'use-swap'
  | 'use-shuffle'
  | 'use-moves'
  | 'gift'
  | 'clock'
  | 'restore';

/** The effects of two specials swapped together, from the smallest. */
export const PAIRS = [
  'two-lines',
  'big-bomb',
  'star',
  'wide-cross',
  'starburst',
  'wide-star',
  'color-specials',
  'board',
] as const;
