/** One window for every game's music, in dB, so that none is louder than the next. */
export const MUSIC = { quietest: -26, loudest: -22 };
/** The same for the loudest moment of a win and of a finale, on a phone. */
export const FANFARE = { quietest: -17.5, loudest: -14.8 };
/** How far a section's level may be from the whole song's, and how far it may change at a join. */
export const SECTION = { fromSong: 4, step: 4 };
