import type { Song } from '@puzzle/three-kit/audio';
import { band, type Player } from './band';
import { courtDance as dance } from './court-dance';
import { musicBox as box } from './music-box';

/** A music-box tune and a court dance take turns, in another order and on other instruments each time. */
export const song: Song<Player> = {
  bpm: 96,
  voices: band,
  sections: [
    [box.question, box.answer, box.bridge, box.clouds, box.answerAsDuet],
    [dance.leadIn, dance.call, dance.reply, dance.turn, dance.replyAsDuet, dance.leadOut],
    [box.questionOnClarinet, box.answerPlucked, box.cloudsAlone, box.bridgeOnOcarina, box.answer],
    [dance.leadIn, dance.turnPlucked, dance.callOnBells, dance.reply, dance.leadOut],
    [box.cloudsAlone, box.bridge, box.answerPlucked],
  ].flat(),
};
