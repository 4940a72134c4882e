import { Fragment, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { chapterName, chaptersOf } from '../../play/packs';
import { useKit } from '../../ui/context';
import { Icon } from '../../ui/icon';
import { markerTurn } from '../marker';
import { useInView } from '../use-in-view';
import { ChapterSign } from './chapter-sign';
import { hardLevelsOf } from './hard-levels';
import { LevelStop } from './level-stop';
import { levelsAmong, placeAt, type Stop } from './map-layout';
import type { MapSource } from './map-source';
import { restorationOfLevels } from './restoration';
import { ScenePicture } from './scene-picture';
import { useDownload } from './use-download';
import { useReveal } from './use-reveal';

export interface MapChapterProps {
  readonly source: MapSource;
  readonly chapter: number;
  readonly stops: readonly Stop[];
  /** How far the scene must reach to each side. 0 until the map has been measured. */
  readonly reach: number;
  /** The URL of the picture that hides the join with the next chapter. */
  readonly border: string;
}

const SPARKS = Array.from({ length: 18 }, (_, index) => ({
  ...placeAt({ x: ((index * 137) % 320) - 160, y: 640 - index * 52 }),
  animationDelay: `${(index * 370) % 1100}ms`,
}));

/** A chapter's scene, sign and stops. It is drawn, and its pack downloaded, only when it is near the screen. */
export function MapChapter({ source, chapter, stops, reach, border }: MapChapterProps): VNode {
  const kit = useKit();
  const { campaign, packs, art, current } = source;
  const outline = chaptersOf(packs)[chapter];
  const levels = levelsAmong(stops);
  const section = useRef<HTMLDivElement>(null);
  const isNear = useInView(section, '900px', levels.includes(current));
  const isWatched = useInView(section, '-35%');
  const hard = useDownload(async () => hardLevelsOf(await packs.texts[outline.file]()), isNear);
  const restoration = restorationOfLevels(campaign, levels);
  const { shown, before } = useReveal(kit, chapter, restoration.step, isWatched, source.onReveal);
  const isMoving = before !== undefined && !kit.settings.reducedMotion.value;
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
      <ChapterSign name={chapterName(outline)} art={art} restoration={restoration} isRevealing={before !== undefined} />
      {stops.map((stop, index) =>
        stop.extra ? (
          <Fragment key={index}>{stop.extra.render(stop, isNear)}</Fragment>
        ) : (
          <LevelStop
            key={index}
            source={source}
            stop={stop}
            turn={stop.level === current ? markerTurn(stop, stops) : undefined}
            isHard={Boolean(hard?.has(campaign.levels[stop.level].id))}
            isNear={isNear}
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
