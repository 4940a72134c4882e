import { useEffect, useState } from 'preact/hooks';
import type { Match3Kit } from '../theme';

/** The scene is seen as it was for this long, and the reveal then takes as long as its animations in `map.css`. */
const [PAUSE_MS, REVEAL_MS] = [600, 2600];

export interface Reveal {
  /** The step to draw. */
  readonly shown: number;
  /** While a reveal plays, the step that it started from. */
  readonly before?: number;
}

/** Holds a chapter at the step that the player last saw, and moves it on to `step` once it is being looked at. */
export function useReveal(kit: Match3Kit, chapter: number, step: number, isWatched: boolean): Reveal {
  const peak = `map-step:${chapter}`;
  const [reveal, setReveal] = useState<Reveal>(() => ({ shown: Math.min(step, kit.progress.peak(peak)) }));

  useEffect(() => {
    if (!isWatched || reveal.shown >= step) return;
    const timer = setTimeout(() => {
      kit.progress.reach(peak, step);
      kit.sound.play('restore');
      setReveal({ shown: step, before: reveal.shown });
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [kit, peak, step, isWatched, reveal.shown]);

  useEffect(() => {
    if (reveal.before === undefined) return;
    const timer = setTimeout(() => setReveal({ shown: reveal.shown }), REVEAL_MS);
    return () => clearTimeout(timer);
  }, [reveal]);

  return reveal;
}
