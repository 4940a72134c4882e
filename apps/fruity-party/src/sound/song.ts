import type { Song } from '@puzzle/three-kit/audio';
import { band, type Player } from './band';
import { calypso } from './calypso';
import { disco } from './disco';

/** Nu-disco and a calypso take turns, in another order and on other instruments each time. */
export const song: Song<Player> = {
  bpm: 116,
  swing: 0.54,
  swingBeats: 0.5,
  humanise: 0.002,
  voices: band,
  sections: [
    [disco.groove, disco.verse, disco.climb, disco.chorus, disco.breakdown, disco.chorusWithCongas],
    [calypso.leadIn, calypso.call, calypso.callInFull, calypso.refrain, calypso.callInFull, calypso.leadOut],
    [disco.verseOnPans, disco.climbOnBrass, disco.chorusOnBrass, disco.lounge, disco.verse, disco.chorus],
    [calypso.leadIn, calypso.refrainOnPans, calypso.callOnSynth, calypso.refrain, calypso.call, calypso.leadOut],
    [disco.breakdown, disco.climb, disco.chorusOnBrass],
  ].flat(),
};
