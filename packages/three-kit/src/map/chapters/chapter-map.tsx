import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Kit } from '../../kit';
import { chaptersOf } from '../../play/packs';
import { useKit } from '../../ui/context';
import { Dialog } from '../../ui/dialog';
import { StarTotal } from '../../ui/stars';
import { moveAlongRoad } from '../map-keys';
import { SCENE_HEIGHT } from '../road';
import { svgUrl } from '../sketch';
import { useSceneSize } from '../use-scene-size';
import { drawBorder } from './draw-scene';
import { MapChapter } from './map-chapter';
import { type ExtraStop, layOutChapters, levelsAmong, type Stop } from './map-layout';
import type { MapSource } from './map-source';
import { restorationOfLevels } from './restoration';
import { stepSeen } from './use-reveal';
import { WayBack } from './way-back';

export interface ChapterMapProps extends MapSource {
  readonly title?: string;
  /** A line under the title. */
  readonly note?: string;
  readonly extras?: readonly ExtraStop[];
  /** Shown under the star total. */
  readonly children?: ComponentChildren;
}

/** How many of a chapter's first levels are close enough to the last chapter for one screen to show both. */
const BORDER_LEVELS = 3;

/** Whether the player has just left a chapter that has a new step to show. */
function hasNewsBelow(kit: Kit, { campaign, current }: MapSource, chapters: readonly (readonly Stop[])[]): boolean {
  const below = chapters.findIndex((stops) => levelsAmong(stops).slice(0, BORDER_LEVELS).includes(current)) - 1;
  return below >= 0 && restorationOfLevels(campaign, levelsAmong(chapters[below])).step > stepSeen(kit, below);
}

/** Every level, on a road that climbs through a scene for each chapter. Stars restore the scenes. */
export function ChapterMap({ title, note, extras = [], children, ...source }: ChapterMapProps): VNode {
  const kit = useKit();
  const { campaign, packs, art } = source;
  const map = useRef<HTMLDivElement>(null);
  const { height, reach } = useSceneSize(map, SCENE_HEIGHT);
  const chapters = layOutChapters(chaptersOf(packs), extras);
  const border = useMemo(() => svgUrl(drawBorder(art, reach)), [art, reach]);

  return (
    <Dialog
      title={title ?? t`Levels`}
      class="sheet levels world-map"
      aside={
        <>
          <div class="map-totals">
            <StarTotal earned={campaign.totalStars} of={campaign.levels.length * 3} />
            {children}
          </div>
          {note && <p class="map-note">{note}</p>}
        </>
      }
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: It only hears the keys of the buttons inside it. */}
      <div ref={map} class="map-road" onKeyDown={(event) => moveAlongRoad(event, event.currentTarget)}>
        {chapters.map((stops, chapter) => (
          <MapChapter key={chapter} {...{ source, chapter, stops, reach, border }} />
        ))}
      </div>
      <WayBack sceneHeight={height} map={map} opensHigh={hasNewsBelow(kit, source, chapters)} />
    </Dialog>
  );
}
