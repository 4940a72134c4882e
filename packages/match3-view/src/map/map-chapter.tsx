import { chapterName, chaptersOf } from '@puzzle/three-kit';
import { markerTurn, useInView } from '@puzzle/three-kit/map';
import { Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoosterLooks } from '../boosters/booster-looks';
import type { View } from '../ui/view';
import { ChapterSign } from './chapter-sign';
import { ChestStop } from './chest-stop';
import { hardLevelsOf } from './hard-levels';
import { LevelStop } from './level-stop';
import type { MapArt } from './map-art';
import { levelsAmong, placeAt, type Stop } from './map-layout';
import { restorationOfLevels } from './restoration';
import { ScenePicture } from './scene-picture';
import { useDownload } from './use-download';
import { useReveal } from './use-reveal';

export interface MapChapterProps {
  readonly view: View;
  readonly art: MapArt;
  readonly chapter: number;
  readonly stops: readonly Stop[];
  /** The level to mark. */
  readonly current: number;
  /** How far the scene must reach to each side. 0 until the map has been measured. */
  readonly reach: number;
  /** The URL of the picture that hides the join with the next chapter. */
  readonly border: string;
  readonly looks?: BoosterLooks;
  onPick(id: string): void;
}

const SPARKS = Array.from({ length: 18 }, (_, index) => ({
  ...placeAt({ x: ((index * 137) % 320) - 160, y: 640 - index * 52 }),
  animationDelay: `${(index * 370) % 1100}ms`,
}));

/** A chapter's scene, sign and stops. It is drawn, and its pack downloaded, only when it is near the screen. */
export function MapChapter({
  view,
  art,
  chapter,
  stops,
  current,
  reach,
  border,
  looks,
  onPick,
}: MapChapterProps): VNode {
  const { app, theme } = view;
  const outline = chaptersOf(theme.packs)[chapter];
  const levels = levelsAmong(stops);
  const section = useRef<HTMLDivElement>(null);
  const isNear = useInView(section, '900px', levels.includes(current));
  const isWatched = useInView(section, '-35%');
  const hard = useDownload(async () => hardLevelsOf(await theme.packs.texts[outline.file]()), isNear);
  const restoration = restorationOfLevels(app.campaign, levels);
  const { shown, before } = useReveal(app.kit, chapter, restoration.step, isWatched);
  const isMoving = before !== undefined && !app.kit.settings.reducedMotion.value;
  const pictures = isNear && reach ? [...(isMoving ? [before] : []), shown] : [];

  return (
    <div ref={section} class="map-chapter">
      <div class="map-scenery">
        {pictures.map((step, layer) => (
          <ScenePicture key={step} art={art} chapter={chapter} step={step} reach={reach} isNew={layer > 0} />
        ))}
      </div>
      {pictures.length > 0 && <img class="map-border" src={border} alt="" />}
      {pictures.length > 0 && chapter === 0 && <img class="map-border foot" src={border} alt="" />}
      <ChapterSign
        name={chapterName(outline)}
        steps={art.steps}
        restoration={restoration}
        isRevealing={before !== undefined}
      />
      {stops.map((stop, index) =>
        stop.chest ? (
          <ChestStop key={index} view={view} place={stop} chest={stop.chest} looks={looks} isNear={isNear} />
        ) : (
          <LevelStop
            key={index}
            view={view}
            stop={stop}
            marker={stop.level === current ? markerTurn(stop, stops) : undefined}
            isHard={Boolean(hard?.has(app.campaign.levels[stop.level].id))}
            isNear={isNear}
            onPick={onPick}
          />
        ),
      )}
      <div>
        {isMoving &&
          SPARKS.map((style, index) => (
            <i key={index} class="map-spot map-spark" style={style}>
              <Icon name="star" />
            </i>
          ))}
      </div>
    </div>
  );
}
