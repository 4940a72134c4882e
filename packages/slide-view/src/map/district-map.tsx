import { t } from '@lingui/core/macro';
import { strideOf, useSceneSize } from '@puzzle/three-kit/map';
import { Button, Dialog, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { View } from '../ui/view';
import { type District, levelAfter, placeIn } from './districts';
import { drawStretch, STRETCH_HEIGHT, VARIANTS } from './draw-town';
import { artOf, Sky } from './land';
import { RoadSlider } from './road-slider';
import { LEVELS_A_STRETCH, Stretch, stretchOf } from './stretch';
import type { TownArt } from './town-art';

const PAGE_STRIDES: Readonly<Record<string, number>> = { PageUp: LEVELS_A_STRETCH, PageDown: -LEVELS_A_STRETCH };

/** The level that Tab reaches. With `scroll`, it is also given the focus and brought on to the screen. */
interface Focus {
  readonly level: number;
  readonly scroll?: ScrollLogicalPosition;
}

/** Gives each stretch's picture, drawing it when it is first wanted. */
function usePictures(art: TownArt, reach: number): (chapter: number, stretch: number) => string | undefined {
  const drawn = useMemo(() => new Map<string, string>(), [art, reach]);
  return (chapter, stretch) => {
    const key = `${chapter} ${stretch % VARIANTS}`;
    if (reach && !drawn.has(key)) drawn.set(key, drawStretch(artOf(art, chapter), stretch % VARIANTS, reach));
    return drawn.get(key);
  };
}

/** Every level of the campaign or of a grade, on a road that climbs the screen. */
export function DistrictMap({ view, art, district }: { view: View; art: TownArt; district: District }): VNode {
  const map = useRef<HTMLDivElement>(null);
  const { height, reach } = useSceneSize(map, STRETCH_HEIGHT);
  const pictureOf = usePictures(art, reach);
  const current = placeIn(district);
  const [focus, setFocus] = useState<Focus>({ level: current });
  const chapters = Array.from(
    { length: stretchOf(district.size - 1) + 1 },
    (_, stretch) => district.placeOf(stretch * LEVELS_A_STRETCH).chapter,
  );

  // Turning the phone would leave the map scrolled to other levels.
  useEffect(() => setFocus(({ level }) => ({ level, scroll: 'center' })), [height, reach]);
  useLayoutEffect(() => {
    const button = focus.scroll && map.current?.querySelector<HTMLElement>(`[data-level="${focus.level + 1}"]`);
    button?.scrollIntoView({ block: focus.scroll });
    button?.focus({ preventScroll: true });
  }, [focus]);

  const moveFocus = (event: KeyboardEvent): void => {
    const stride = PAGE_STRIDES[event.key] ?? strideOf(event);
    if (!stride) return;
    event.preventDefault();
    const from = Number((event.target as HTMLElement).dataset.level) - 1;
    setFocus({ level: levelAfter(district, from, stride), scroll: Math.abs(stride) > 1 ? 'center' : 'nearest' });
  };
  const number = district.next + 1;

  return (
    <Dialog
      title={district.name}
      class="sheet levels town district"
      aside={<StarTotal earned={district.starsWon} of={district.size * 3} />}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: It only hears the keys of the buttons inside it. */}
      <div ref={map} class="map-road" onKeyDown={moveFocus}>
        {chapters.map((chapter, stretch) => (
          <Stretch
            key={stretch}
            {...{ view, district, stretch, current }}
            art={artOf(art, chapter)}
            picture={() => pictureOf(chapter, stretch)}
            focused={focus.level}
          />
        ))}
        <Sky art={artOf(art, chapters[chapters.length - 1])} reach={reach} />
      </div>
      <div class="town-bar">
        <RoadSlider
          {...{ district, map }}
          onJump={(stretch) => setFocus({ level: levelAfter(district, -1, stretch * LEVELS_A_STRETCH + 1) })}
        />
        {district.won < district.size && (
          <Button
            look="primary"
            icon="play"
            label={t`Play ${number}`}
            onPress={() => view.app.open(district.idOf(district.next))}
          />
        )}
      </div>
    </Dialog>
  );
}
