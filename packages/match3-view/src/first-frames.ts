/** What a board needs soon but not at once is downloaded after this long, so that it does not slow the first frames. */
export const FIRST_FRAMES_MS = 600;
