import { t } from '@lingui/core/macro';
import { MapLevel, Marker, markerTurn, sideOf, stopsOnRoad, useInView } from '@puzzle/three-kit/map';
import { formatNumber, Icon, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { movesInWords } from '../play/speech';
import type { View } from '../ui/view';
import type { District } from './districts';
import { STRETCH_HEIGHT } from './draw-town';
import { Land, units } from './land';
import type { DistrictArt } from './town-art';

export const LEVELS_A_STRETCH = 10;

export const stretchOf = (level: number): number => Math.floor(level / LEVELS_A_STRETCH);

/** The numbers of a stretch's first and last levels, as they are shown. */
export const endsOf = ({ size }: District, stretch: number): string[] =>
  [stretch * LEVELS_A_STRETCH + 1, Math.min(size, (stretch + 1) * LEVELS_A_STRETCH)].map((end) => formatNumber(end));

export interface StretchProps {
  readonly view: View;
  readonly district: District;
  readonly stretch: number;
  readonly art: DistrictArt;
  /** Draws its picture, once the map has been measured. */
  picture(): string | undefined;
  /** The level to mark, and the one that Tab reaches. */
  readonly current: number;
  readonly focused: number;
}

function Contents({ view, district, stretch, picture, current, focused }: StretchProps): VNode {
  const first = stretch * LEVELS_A_STRETCH;
  const stops = stopsOnRoad(Math.min(LEVELS_A_STRETCH, district.size - first), sideOf(stretch));
  const earned = stops.reduce((sum, _, index) => sum + district.stars(first + index), 0);
  const [from, to] = endsOf(district, stretch);
  const url = picture();
  return (
    <>
      {url && <Land url={url} height={STRETCH_HEIGHT} layer={stretchOf(district.size) - stretch + 1} />}
      <div class="sign town-milestone">
        <h3>{district.placeOf(first).name}</h3>
        <span>{t`${from}–${to}`}</span>
        <StarTotal earned={earned} of={stops.length * 3} />
      </div>
      {stops.map((stop, index) => {
        const level = first + index;
        const stars = district.stars(level);
        const isPerfect = stars > 0 && district.isPerfect?.(level);
        return (
          <MapLevel
            key={level}
            number={level + 1}
            stars={stars}
            best={stars ? movesInWords(district.bestMoves(level)) : ''}
            isOpen={district.isOpen(level)}
            isCurrent={level === current}
            note={isPerfect && t`Perfect`}
            tabIndex={level === focused ? 0 : -1}
            style={{ '--x': stop.x.toFixed(1), top: units(Math.round(stop.y)) }}
            onPick={() => view.app.open(district.idOf(level))}
          >
            {isPerfect && <Icon name="crown" />}
            {level === current && (
              <Marker turn={markerTurn(stop, stops)} picture={view.board.picture.pictures.of('hero')} />
            )}
          </MapLevel>
        );
      })}
    </>
  );
}

/** Ten levels along the road. It is empty unless it is near the screen or holds the focus. */
export function Stretch(props: StretchProps): VNode {
  const { art, stretch, focused } = props;
  const element = useRef<HTMLDivElement>(null);
  const isNear = useInView(element, '900px');
  return (
    <div
      ref={element}
      class="town-part"
      style={{ height: units(STRETCH_HEIGHT), background: art.land, '--district': art.color }}
    >
      {(isNear || stretchOf(focused) === stretch) && <Contents {...props} />}
    </div>
  );
}
