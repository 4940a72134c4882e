/** Most downloads and answers come sooner, and a word about them would only flicker. */
export const UNSEEN_WAIT_MS = 400;
