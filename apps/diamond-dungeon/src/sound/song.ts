import type { Song } from '@puzzle/three-kit/audio';
import { air } from './air';
import { band, type Player } from './band';
import { hornCall as horn } from './horn-call';

/** A slow air and a horn call take turns, in another order and on other instruments each time. */
export const song: Song<Player> = {
  bpm: 80,
  beatsPerBar: 3,
  humanise: 0.008,
  voices: band,
  sections: [
    [air.gate, air.question, air.answer, air.hall, air.depths, air.answerOnHarp],
    [horn.leadIn, horn.call, horn.reply, horn.lake, horn.replyAsDuet, horn.leadOut],
    [air.gateOnCelesta, air.questionOnHorn, air.answerOnHarp, air.hallOnCelesta, air.answer],
    [horn.leadIn, horn.lakeOnOboe, horn.callOnHarp, horn.reply, horn.leadOut],
    [air.depths, air.hall, air.question, air.answerOnHarp],
  ].flat(),
};
