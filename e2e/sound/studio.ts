// What the sound tests and `scripts/render-sound.ts` call inside the browser.
export { startLive } from './live';
export { effectNames, renderEffect, renderNotes, renderPileUp, renderSong } from './render';
export { clickReport, effectsReport, heightOfWave, songReport, variants } from './report';
export { levelsOf } from './signal';
export { spectrogram } from './spectrogram';
export { wav } from './wav';
