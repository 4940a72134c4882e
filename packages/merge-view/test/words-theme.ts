const lookOf = (name: string) => ({ name });
const NAMES = { wanderer: 'Goat', wildcard: 'Lamp', remover: 'Ball', rubble: 'Rubble', c1: 'Garden', c2: 'Grove' };

/** As much of a theme as its words need. */
export const theme = {
  tiers: ['Tent', 'House', 'Flats'].map(lookOf),
  pieces: Object.fromEntries(Object.entries(NAMES).map(([piece, name]) => [piece, lookOf(name)])),
  depot: lookOf('Depot'),
};
