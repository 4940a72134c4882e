import { Playback, type Volumes } from './playback';
import { type SoundBank, SoundPlayer } from './sound-player';

/** A game's music and effects. It starts at the player's first gesture and rests while the page is hidden. */
export class Sound<Name extends string> extends SoundPlayer<Name> {
  /** With no bank it is silent until `setBank`. */
  constructor(bank: SoundBank<Name> | undefined, volumes: Volumes) {
    super(bank, volumes, (context) => new Playback(context, volumes));
  }
}
