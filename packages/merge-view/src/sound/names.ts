/**
 * The effects that the view plays. `merge` takes the new tier less two, `unveil` the tier, `hop` how many wanderers
 * step, and `store` 1 for a swap.
 */
export type SoundName =
  | 'aim'
  | 'knock'
  | 'warn'
  | 'place'
  | 'merge'
  | 'whoosh'
  | 'buy'
  | 'store'
  | 'wish'
  | 'crumble'
  | 'swing'
  | 'smash'
  | 'sweep'
  | 'call'
  | 'hop'
  | 'trap'
  | 'goal'
  | 'undo'
  | 'unveil'
  | 'firework'
  | 'win'
  | 'over';
