import { effect, type ReadonlySignal } from '@preact/signals';
import { type Bus, Mixer } from './mixer';
import type { Effect } from './phrase';
import { Sequencer } from './sequencer';
import type { Song } from './song';
import { playNote } from './synth';
import { vary } from './vary';

/** Each from 0 (silence) to 1, followed live. */
export interface Volumes {
  music: ReadonlySignal<number>;
  effects: ReadonlySignal<number>;
}

/** Seconds of music kept scheduled: the main thread can stall for nearly this long unheard. */
const LOOK_AHEAD = 0.8;
/** The audio clock runs on while a note is built, and a note that misses its attack clicks. */
const LEAD = 0.02;
/** When the song begins on the audio clock: just after the effect of the gesture that unlocked it. */
const SONG_START = 0.25;
/** Past this many notes, one more effect is not heard and only costs the phone. */
const MOST_EFFECT_NOTES = 64;

/** Seconds until a sound is heard. Firefox is not asked, because the question can freeze its page for good. */
const latencyOf = (context: AudioContext): number =>
  navigator.userAgent.includes('Firefox/') ? 0 : (context.outputLatency ?? 0);

/** Returns the function that stops following. */
function followVolume({ dry, reverb }: Bus, volume: ReadonlySignal<number>): () => void {
  // Squared, so that a slider feels even along its length.
  dry.gain.value = reverb.gain.value = volume.peek() ** 2;
  return effect(() => {
    for (const { gain, context } of [dry, reverb]) gain.setTargetAtTime(volume.value ** 2, context.currentTime, 0.02);
  });
}

/** Plays a song and effects on one context, whose clock all its times are on. */
export class Playback {
  readonly #context: AudioContext;
  readonly #mixer: Mixer;
  readonly #unfollow: (() => void)[];
  #sequencer?: Sequencer;
  #effectEnds: number[] = [];

  constructor(context: AudioContext, { music, effects }: Volumes) {
    this.#context = context;
    this.#mixer = new Mixer(context);
    this.#unfollow = [followVolume(this.#mixer.music, music), followVolume(this.#mixer.effects, effects)];
  }

  get beat(): number | undefined {
    const seconds = this.#context.currentTime - latencyOf(this.#context) - SONG_START;
    return seconds < 0 ? undefined : this.#sequencer?.beatAt(seconds);
  }

  /** Schedules the song's next notes. It keeps to the first song that it is given, until `forgetSong`. */
  carryOn(song: Song): void {
    this.#sequencer ??= new Sequencer(song);
    const now = this.#context.currentTime - SONG_START;
    for (const note of this.#sequencer.take(now + LEAD, now + LOOK_AHEAD))
      playNote(this.#mixer.music, note, SONG_START);
  }

  forgetSong(): void {
    this.#sequencer = undefined;
  }

  play(notesFor: Effect, amount: number): void {
    this.#effectEnds = this.#effectEnds.filter((end) => end > this.#context.currentTime);
    if (this.#effectEnds.length >= MOST_EFFECT_NOTES) return;

    const notes = notesFor(amount);
    const drift = vary(0.08);
    const strength = 1 + vary(0.1);
    const origin = this.#context.currentTime + LEAD;
    for (const note of notes) {
      const varied = { ...note, pitches: note.pitches.map((pitch) => pitch + drift), level: note.level * strength };
      this.#effectEnds.push(playNote(this.#mixer.effects, varied, origin));
    }
  }

  dispose(): void {
    for (const unfollow of this.#unfollow) unfollow();
  }
}
