import { OnDemand } from '@puzzle/three-kit';
import { FIRST_FRAMES_MS } from '../../first-frames';
import type { Match3Kit } from '../../theme';

function isFromOfflineCache(): boolean {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return page?.workerStart > 0;
}

/**
 * Finds a chapter's scenery in a list that starts at the second chapter, and is downloaded when first needed.
 * There is none for the first chapter, or until the list has arrived.
 */
export function laterScenery<Scenery>(
  { stage, lifetime }: Pick<Match3Kit, 'stage' | 'lifetime'>,
  download: () => Promise<{ readonly scenery: readonly Scenery[] }>,
): (chapter: number) => Scenery | undefined {
  const list = new OnDemand(download, lifetime);
  let asked: number | undefined;
  list.loaded.subscribe(() => stage.invalidate());
  return (chapter) => {
    // Once a chapter, so that a failed download is not tried on every frame.
    if (chapter && chapter !== asked) {
      // The board that a page opens on is playable without its scenery, and has the network first.
      if (asked === undefined && !isFromOfflineCache())
        requestAnimationFrame(() => setTimeout(() => list.load(), FIRST_FRAMES_MS));
      else list.load();
    }
    asked = chapter;
    return list.loaded.peek()?.scenery[chapter - 1];
  };
}
