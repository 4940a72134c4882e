import { type State, solve } from '@puzzle/slide-core';

/** Enough for any 6×6 board, in memory that a phone can spare. */
const MAX_STATES = 2_000_000;

addEventListener('message', ({ data, ports }: MessageEvent<State>) => {
  ports[0].postMessage(solve(data, { maxStates: MAX_STATES }));
});
