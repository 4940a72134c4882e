import { OnDemand } from '@puzzle/three-kit';
import type { Match3Kit } from '../../theme';

/**
 * Finds a chapter's scenery in a list that starts at the second chapter, and is downloaded when first needed.
 * There is none for the first chapter, or until the list has arrived.
 */
export function laterScenery<Scenery>(
  { stage, lifetime }: Pick<Match3Kit, 'stage' | 'lifetime'>,
  download: () => Promise<{ readonly scenery: readonly Scenery[] }>,
): (chapter: number) => Scenery | undefined {
  const list = new OnDemand(download, lifetime);
  let asked = 0;
  list.loaded.subscribe(() => stage.invalidate());
  return (chapter) => {
    // Once a chapter, so that a failed download is not tried on every frame.
    if (chapter && chapter !== asked) list.load();
    asked = chapter;
    return list.loaded.peek()?.scenery[chapter - 1];
  };
}
