// What `loadSoundTools` puts in a page, for the sound tests and `scripts/render-sound.ts`.
export { levelsOf } from './analysis';
export { bankOf } from './banks';
export { renderEffect, renderPileUp, renderSong } from './render';
export { clickReport, effectsReport, songReport } from './report';
export { sectionsReport } from './sections';
export { spectrogram } from './spectrogram';
export { variantsOf } from './variants';
export { wav } from './wav';
