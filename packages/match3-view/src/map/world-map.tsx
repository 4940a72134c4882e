import './map.css';
import { t } from '@lingui/core/macro';
import { chaptersOf } from '@puzzle/three-kit';
import { moveAlongRoad, SCENE_HEIGHT, svgUrl, useSceneSize } from '@puzzle/three-kit/map';
import { Dialog, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { View } from '../ui/view';
import { drawBorder } from './draw-scene';
import type { MapArt } from './map-art';
import { MapChapter } from './map-chapter';
import { layOutChapters, levelsAmong, type Stop } from './map-layout';
import { NextGift } from './next-gift';
import { restorationOfLevels } from './restoration';
import { useDownload } from './use-download';
import { stepSeen } from './use-reveal';
import { WayBack } from './way-back';

export interface WorldMapProps {
  readonly view: View;
  readonly art: MapArt;
  /** Given in Relaxed mode, in place of the usual one. The map then also says what that mode is. */
  readonly title?: string;
  onPick(id: string): void;
}

/** How many of a chapter's first levels are close enough to the last chapter for one screen to show both. */
const BORDER_LEVELS = 3;

/** Whether the player has just left a chapter that has a new step to show. */
function hasNewsBelow({ app }: View, chapters: readonly (readonly Stop[])[], current: number): boolean {
  const below = chapters.findIndex((stops) => levelsAmong(stops).slice(0, BORDER_LEVELS).includes(current)) - 1;
  return below >= 0 && restorationOfLevels(app.campaign, levelsAmong(chapters[below])).step > stepSeen(app.kit, below);
}

/** Every level and chest, on a road that climbs through a scene for each chapter. */
export function WorldMap({ view, art, title, onPick }: WorldMapProps): VNode {
  const { app, theme } = view;
  const { campaign } = app;
  const map = useRef<HTMLDivElement>(null);
  const { height, reach } = useSceneSize(map, SCENE_HEIGHT);
  const chapters = useMemo(() => layOutChapters(chaptersOf(theme.packs)), [theme]);
  const border = useMemo(() => svgUrl(drawBorder(art, reach)), [art, reach]);
  const looks = useDownload(() => theme.boosterLooks())?.boosterLooks;
  const current = app.index < 0 ? campaign.next() : app.index;
  const [earned, most] = [campaign.totalStars, campaign.levels.length * 3];

  return (
    <Dialog
      title={title ?? t`Levels`}
      class="sheet levels world-map"
      aside={
        <>
          <div class="map-totals">
            <StarTotal earned={earned} of={most} />
            {looks && <NextGift earned={earned} most={most} looks={looks} />}
          </div>
          {title && <p class="map-note">{t`No move limit, no stars and no ranking.`}</p>}
        </>
      }
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: It only hears the keys of the buttons inside it. */}
      <div ref={map} class="map-road" onKeyDown={(event) => moveAlongRoad(event, event.currentTarget)}>
        {chapters.map((stops, chapter) => (
          <MapChapter key={chapter} {...{ view, art, chapter, stops, current, reach, border, looks, onPick }} />
        ))}
      </div>
      {/* A change of scale would leave the map scrolled to another chapter, so it opens afresh. */}
      <WayBack key={height} map={map} opensHigh={hasNewsBelow(view, chapters, current)} />
    </Dialog>
  );
}
