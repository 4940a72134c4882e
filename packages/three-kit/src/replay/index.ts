export { type Replay, replayOf } from './replay';
export { ReplayControls, type ReplayControlsProps } from './replay-controls';
export { ReplayPlayer } from './replay-player';
