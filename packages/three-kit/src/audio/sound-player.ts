import { ClockWatch } from './clock-watch';
import type { Effect } from './phrase';
import type { Playback, Volumes } from './playback';
import type { Song } from './song';

/** All that a game sounds like. */
export interface SoundBank<Name extends string> {
  song: Song;
  /** One that is left out is silent. */
  effects: Partial<Record<Name, Effect>>;
}

/** Gives nothing while the code that plays notes is still to be downloaded. */
type StartPlayback = (context: AudioContext) => Playback | undefined;

const SCHEDULE_EVERY_MS = 150;
/** How long after a gesture an effect may wait for the context to start. */
const WAKING_MS = 400;

const ignore = (): void => {};

/** Keeps an audio context alive from the player's first gesture, and has a `Playback` play a bank on it. */
export class SoundPlayer<Name extends string> {
  #bank?: SoundBank<Name>;
  readonly #startPlayback: StartPlayback;
  readonly #volumes: Volumes;
  readonly #lifetime = new AbortController();
  #live?: { context: AudioContext; clock: ClockWatch; timer: ReturnType<typeof setInterval>; playback?: Playback };
  #openedAt = 0;
  #wakingUntil = 0;

  constructor(bank: SoundBank<Name> | undefined, volumes: Volumes, startPlayback: StartPlayback) {
    this.#startPlayback = startPlayback;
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
    return this.#live.playback?.beat;
  }

  /** Replaces the music and the effects. */
  setBank(bank: SoundBank<Name>): void {
    this.#bank = bank;
    this.#live?.playback?.forgetSong();
  }

  /** `amount` is the effect's own parameter. Does nothing before the first gesture, or without Web Audio. */
  play(name: Name, amount = 0): void {
    if (!this.#live || !this.#volumes.effects.peek()) return;
    // Effects queued on a stopped clock would all sound at once when it restarts.
    if (this.#live.context.state !== 'running' && performance.now() > this.#wakingUntil) return;
    const effect = this.#bank?.effects[name];
    if (effect) this.#playback()?.play(effect, amount);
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
    clearInterval(this.#live?.timer);
    this.#live?.playback?.dispose();
    this.#live?.context.close().catch(ignore);
    this.#live = undefined;
  }

  #open(): void {
    let context: AudioContext;
    try {
      context = new AudioContext();
    } catch {
      // No audio device, or too many contexts. The next gesture tries again.
      return;
    }
    const timer = setInterval(() => this.#schedule(), SCHEDULE_EVERY_MS);
    this.#live = { context, clock: new ClockWatch(context), timer };
    this.#schedule();
    this.#openedAt = performance.now();
  }

  #schedule(): void {
    const playback = this.#playback();
    this.#live?.clock.check();
    if (this.#bank && this.#volumes.music.peek()) playback?.carryOn(this.#bank.song);
  }

  #playback(): Playback | undefined {
    if (this.#live) this.#live.playback ??= this.#startPlayback(this.#live.context);
    return this.#live?.playback;
  }
}
