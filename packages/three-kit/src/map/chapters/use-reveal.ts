import { useEffect, useRef, useState } from 'preact/hooks';
import type { Kit } from '../../kit';

/** The scene is seen as it was for this long, and the reveal then takes as long as its animations in `chapters.css`. */
const [PAUSE_MS, REVEAL_MS] = [600, 2600];

export interface Reveal {
  /** The step to draw. */
  readonly shown: number;
  /** While a reveal plays, the step that it started from. */
  readonly before?: number;
}

const peakOf = (chapter: number): string => `map-step:${chapter}`;

/** The highest step of a chapter that the map has shown. */
export const stepSeen = (kit: Kit, chapter: number): number => kit.progress.peak(peakOf(chapter));

/** Holds a chapter at the step that the player last saw, and moves it on to `step` once it is being looked at. */
export function useReveal(kit: Kit, chapter: number, step: number, isWatched: boolean, onReveal: () => void): Reveal {
  const [reveal, setReveal] = useState<Reveal>(() => ({ shown: Math.min(step, stepSeen(kit, chapter)) }));

  const latest = useRef(onReveal);
  latest.current = onReveal;
  useEffect(() => {
    if (!isWatched || reveal.shown >= step) return;
    const timer = setTimeout(() => {
      kit.progress.reach(peakOf(chapter), step);
      latest.current();
      setReveal({ shown: step, before: reveal.shown });
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [kit, chapter, step, isWatched, reveal.shown]);

  useEffect(() => {
    if (reveal.before === undefined) return;
    const timer = setTimeout(() => setReveal({ shown: reveal.shown }), REVEAL_MS);
    return () => clearTimeout(timer);
  }, [reveal]);

  return reveal;
}
