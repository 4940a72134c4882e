/** The effects that the view plays. `merge` takes the new tier less two, and `unveil` the tier. */
export type SoundName = 'aim' | 'knock' | 'place' | 'merge' | 'whoosh' | 'buy' | 'undo' | 'unveil' | 'over';
