// What the sound tests and `scripts/render-sound.ts` call inside the browser.
export { startLive } from './live';
export { effectNames, renderEffect, renderPileUp, renderSong } from './render';
export { clickReport, effectsReport, songReport } from './report';
export { levelsOf } from './signal';
export { spectrogram } from './spectrogram';
export { wav } from './wav';
