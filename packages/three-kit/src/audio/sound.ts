import { effect, type ReadonlySignal } from '@preact/signals';
import { ClockWatch } from './clock-watch';
import { type Bus, Mixer } from './mixer';
import type { Effect } from './phrase';
import { Sequencer } from './sequencer';
import type { Song } from './song';
import { playNote } from './synth';
import { vary } from './vary';

/** All that a game sounds like. */
export interface SoundBank<Name extends string> {
  song: Song;
  /** One that is left out is silent. */
  effects: Partial<Record<Name, Effect>>;
}

/** Each from 0 (silence) to 1, followed live. */
export interface Volumes {
  music: ReadonlySignal<number>;
  effects: ReadonlySignal<number>;
}

/** Seconds of music kept scheduled: the main thread can stall for nearly this long unheard. */
const LOOK_AHEAD = 0.8;
const SCHEDULE_EVERY_MS = 150;
/** The audio clock runs on while a note is built, and a note that misses its attack clicks. */
const LEAD = 0.02;
/** When the song begins on the audio clock: just after the effect of the gesture that unlocked it. */
const SONG_START = 0.25;
/** How long after a gesture an effect may wait for the context to start. */
const WAKING_MS = 400;
/** Past this many notes, one more effect is not heard and only costs the phone. */
const MOST_EFFECT_NOTES = 64;

const ignore = (): void => {};

/** A game's music and effects. It starts at the player's first gesture and rests while the page is hidden. */
export class Sound<Name extends string> {
  #bank?: SoundBank<Name>;
  #sequencer?: Sequencer;
  readonly #volumes: Volumes;
  readonly #lifetime = new AbortController();
  #live?: { context: AudioContext; mixer: Mixer; clock: ClockWatch; stop: () => void };
  #openedAt = 0;
  #wakingUntil = 0;
  #effectEnds: number[] = [];

  /** With no bank it is silent until `setBank`. */
  constructor(bank: SoundBank<Name> | undefined, volumes: Volumes) {
    this.#bank = bank;
    this.#volumes = volumes;
    if (typeof AudioContext === 'undefined') return;
    const options = { capture: true, passive: true, signal: this.#lifetime.signal };
    const wake = (): void => this.#wake();
    for (const type of ['pointerup', 'touchend', 'keydown']) addEventListener(type, wake, options);
    // A finger grants the right to make sound only as it lifts.
    addEventListener('pointerdown', (event) => event.pointerType === 'mouse' && wake(), options);
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? this.#live?.context.suspend().catch(ignore) : this.#resume()),
      options,
    );
  }

  /** The song's position in beats while it is heard, for pictures that pulse with it. */
  get beat(): number | undefined {
    if (this.#live?.context.state !== 'running' || !this.#volumes.music.peek()) return undefined;
    const { context } = this.#live;
    const seconds = context.currentTime - (context.outputLatency ?? 0) - SONG_START;
    return seconds < 0 ? undefined : this.#sequencer?.beatAt(seconds);
  }

  /** Replaces the music and the effects. */
  setBank(bank: SoundBank<Name>): void {
    this.#bank = bank;
    this.#sequencer = undefined;
  }

  /** `amount` is the effect's own parameter. Does nothing before the first gesture, or without Web Audio. */
  play(name: Name, amount = 0): void {
    if (!this.#live || !this.#volumes.effects.peek()) return;
    const { context, mixer } = this.#live;
    // Effects queued on a stopped clock would all sound at once when it restarts.
    if (context.state !== 'running' && performance.now() > this.#wakingUntil) return;
    this.#effectEnds = this.#effectEnds.filter((end) => end > context.currentTime);
    if (this.#effectEnds.length >= MOST_EFFECT_NOTES) return;

    const notes = this.#bank?.effects[name]?.(amount) ?? [];
    const drift = vary(0.08);
    const strength = 1 + vary(0.1);
    const origin = context.currentTime + LEAD;
    for (const note of notes) {
      const varied = { ...note, pitches: note.pitches.map((pitch) => pitch + drift), level: note.level * strength };
      this.#effectEnds.push(playNote(mixer.effects, varied, origin));
    }
  }

  dispose(): void {
    this.#lifetime.abort();
    this.#close();
  }

  #wake(): void {
    // Escape and events made by a script grant nothing, and the browser logs a warning at the attempt.
    if (navigator.userActivation?.hasBeenActive === false) return;
    // On iOS such a context may never sound again, whatever it is told. One tap is several events.
    const isDead = this.#live?.context.state === 'interrupted' || this.#live?.clock.isStuck();
    if (isDead && performance.now() > this.#openedAt + WAKING_MS) this.#close();
    if (this.#live?.context.state === 'running') return;
    if (!this.#live) this.#open();
    this.#resume();
    this.#wakingUntil = performance.now() + WAKING_MS;
  }

  #resume(): void {
    this.#live?.clock.expectToRun();
    this.#live?.context.resume().catch(ignore);
  }

  /** Also forgets every time on the context's clock, since the next starts from 0. */
  #close(): void {
    this.#live?.stop();
    this.#live = this.#sequencer = undefined;
    this.#effectEnds = [];
  }

  #open(): void {
    let context: AudioContext;
    try {
      context = new AudioContext();
    } catch {
      // No audio device, or too many contexts. The next gesture tries again.
      return;
    }
    const mixer = new Mixer(context);
    const clock = new ClockWatch(context);
    const schedule = (): void => {
      clock.check();
      if (!this.#bank || !this.#volumes.music.peek()) return;
      this.#sequencer ??= new Sequencer(this.#bank.song);
      const now = context.currentTime - SONG_START;
      for (const note of this.#sequencer.take(now + LEAD, now + LOOK_AHEAD)) playNote(mixer.music, note, SONG_START);
    };
    const timer = setInterval(schedule, SCHEDULE_EVERY_MS);
    const unfollow = [
      followVolume(mixer.music, this.#volumes.music),
      followVolume(mixer.effects, this.#volumes.effects),
    ];
    const stop = (): void => {
      clearInterval(timer);
      for (const dispose of unfollow) dispose();
      context.close().catch(ignore);
    };
    this.#openedAt = performance.now();
    this.#live = { context, mixer, clock, stop };
    schedule();
  }
}

/** Returns the function that stops following. */
function followVolume({ dry, reverb }: Bus, volume: ReadonlySignal<number>): () => void {
  // Squared, so that a slider feels even along its length.
  dry.gain.value = reverb.gain.value = volume.peek() ** 2;
  return effect(() => {
    for (const { gain, context } of [dry, reverb]) gain.setTargetAtTime(volume.value ** 2, context.currentTime, 0.02);
  });
}
