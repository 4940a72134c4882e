import { Random } from '@puzzle/engine';
import { arrange, type Effect, Mixer, type Note, playNote, Sequencer, type Song } from '@puzzle/three-kit/audio';
import type { Bank } from './banks';

const SAMPLE_RATE = 44_100;
/** Chromium's compressor fades in as a context starts, so nothing is measured before it has. */
export const START = 0.25;
const TAIL = 1;
/** A whole pass goes on into the next, so that the join can be heard and measured. */
export const JOIN_BARS = 2;
const FIRST_ECHOES = 0.15;
/** Humanising may start a bar's first note this far ahead of the bar line. */
const EARLY = 0.02;

function open(seconds: number): OfflineAudioContext {
  // The same noise and humanising on every run, so that a figure near its limit cannot flicker.
  const random = new Random(1);
  Math.random = () => random.fraction();
  return new OfflineAudioContext(2, Math.ceil((START + seconds) * SAMPLE_RATE), SAMPLE_RATE);
}

/** The song at full volume: one pass, or just `barCount` bars from all through it, played one after another. */
export function renderSong(song: Song, barCount?: number): Promise<AudioBuffer> {
  const { bars, seconds } = arrange(song);
  const barSeconds = seconds / bars;
  const count = barCount ?? bars + JOIN_BARS;
  const context = open(count * barSeconds + TAIL);
  const { music } = new Mixer(context);
  const sequencer = new Sequencer(song);
  for (let place = 0; place < count; place++) {
    // From the first bar to the last, so that the excerpt does not land on the same bar of every phrase.
    const bar = barCount ? Math.round((place * (bars - 1)) / (count - 1)) : place;
    const origin = START + (place - bar) * barSeconds;
    // A bar at a time, as in play: every node that waits for its turn slows the render.
    void context.suspend(place * barSeconds).then(() => {
      const from = bar * barSeconds - EARLY;
      for (const note of sequencer.take(from, from + barSeconds)) playNote(music, note, origin);
      return context.resume();
    });
  }
  return context.startRendering();
}

const endOf = (notes: readonly Note[]): number =>
  Math.max(...notes.map(({ at, length, voice }) => at + length + (voice.release ?? voice.decay ?? 0.1)));

function renderNotes(notes: readonly Note[], seconds = endOf(notes)): Promise<AudioBuffer> {
  const context = open(seconds);
  const { effects } = new Mixer(context);
  for (const note of notes) playNote(effects, note, START);
  return context.startRendering();
}

/** Stops soon after the last note is let go. The fade that follows is never the loudest part, and is slow to render. */
export const renderOnset = (notes: readonly Note[]): Promise<AudioBuffer> =>
  renderNotes(
    notes,
    Math.max(...notes.map(({ at, length, voice }) => at + Math.max(length, voice.attack ?? 0))) + FIRST_ECHOES,
  );

/** With no reverb or limiter to smooth them over. */
export function renderBare(notes: readonly Note[]): Promise<AudioBuffer> {
  const context = open(endOf(notes) + START);
  const noise = context.createBuffer(1, 1, SAMPLE_RATE);
  const bus = {
    dry: new GainNode(context),
    reverb: new GainNode(context),
    noise,
    waves: new WeakMap<readonly number[], PeriodicWave>(),
  };
  bus.dry.connect(context.destination);
  for (const note of notes) playNote(bus, note, START);
  return context.startRendering();
}

export const renderEffect = (effect: Effect): Promise<AudioBuffer> => renderNotes(effect(0), endOf(effect(0)) + TAIL);

/** Every effect at once, at ten times its level. */
export const renderPileUp = ({ effects }: Bank): Promise<AudioBuffer> =>
  renderNotes(
    Object.values(effects).flatMap((effect) => effect(0).map((note) => ({ ...note, level: note.level * 10 }))),
  );
