import { plural, t } from '@lingui/core/macro';
import { joinPhrases } from '@puzzle/three-kit';
import { Marker, moveAlongRoad, useSceneSize } from '@puzzle/three-kit/map';
import { Dialog, formatNumber, Icon, StarTotal, useKit } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { View } from '../ui/view';
import { DistrictTab } from './district-tab';
import { type District, districtScreen, districtsOf, placeIn, totalStars } from './districts';
import { drawQuarter, QUARTER_HEIGHT, signSide } from './draw-town';
import { artOf, Land, Sky, units } from './land';
import type { DistrictArt, TownArt } from './town-art';

interface QuarterProps {
  readonly district: District;
  readonly index: number;
  readonly art: DistrictArt;
  readonly reach: number;
  /** The picture in the player's pin, if the player is here. */
  readonly pin?: string;
  readonly onFocus: () => void;
}

function Quarter({ district, index, art, reach, pin, onFocus }: QuarterProps): VNode {
  const kit = useKit();
  const url = useMemo(() => reach && drawQuarter(art, index, reach), [art, index, reach]);
  const { name, won, size, starsWon } = district;
  const [wins, place] = [formatNumber(won), district.placeOf(placeIn(district)).name];
  const levels = plural(size, { one: `${wins} of # level won`, other: `${wins} of # levels won` });
  const stars = plural(starsWon, { one: '# star', other: '# stars' });
  return (
    <div class="town-part" style={{ height: units(QUARTER_HEIGHT), background: art.land, '--district': art.color }}>
      {url ? <Land url={url} height={QUARTER_HEIGHT} layer={10 - index} /> : null}
      <button
        type="button"
        class="town-district"
        style={{ '--side': signSide(index) }}
        aria-current={pin !== undefined}
        onFocus={onFocus}
        onClick={() => {
          kit.sound.play('click');
          kit.show(districtScreen(index));
        }}
      >
        <span class="unseen">{joinPhrases([name, place, levels, stars])}</span>
        <span class="town-sign" aria-hidden="true">
          <b>{name}</b> <small>{place}</small>{' '}
          <span class="town-progress" style={{ '--share': won / size }}>
            {wins}/{formatNumber(size)}
          </span>{' '}
          <span class="star-total">
            <Icon name="star" />
            {formatNumber(starsWon)}
          </span>
          <i class="town-enter">
            <Icon name={won === size ? 'crown' : 'play'} />
          </i>
        </span>
        {pin !== undefined && (
          <span class="town-pin">
            <Marker turn={0} picture={pin} />
          </span>
        )}
      </button>
    </div>
  );
}

export interface TownMapProps {
  readonly view: View;
  readonly art: TownArt;
  /** The district that the player has just come back from, which is then shown in place of the player's own. */
  readonly left?: number;
}

/** The campaign and every grade, along a road that climbs from the morning into the night. */
export function TownMap({ view, art, left }: TownMapProps): VNode {
  const map = useRef<HTMLDivElement>(null);
  const { height, reach } = useSceneSize(map, QUARTER_HEIGHT);
  const districts = districtsOf(view);
  const current = Math.max(
    0,
    districts.findIndex(({ playing }) => playing !== undefined),
  );
  const looks = districts.map((district) => artOf(art, district.placeOf(placeIn(district)).chapter));
  const shown = useRef(left ?? current);
  const goTo = (district: number, behavior?: ScrollBehavior): void => {
    shown.current = district;
    const button = map.current?.querySelectorAll('button')[district];
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: 'center', behavior });
  };
  // Turning the phone would leave the map scrolled to another district.
  useLayoutEffect(() => goTo(shown.current), [height, reach]);
  const glide = view.app.kit.settings.reducedMotion.value ? 'instant' : 'smooth';

  return (
    <Dialog title={t`Levels`} class="sheet levels town" aside={<StarTotal {...totalStars(districts)} />}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: It only hears the keys of the buttons inside it. */}
      <div ref={map} class="map-road" onKeyDown={(event) => moveAlongRoad(event, event.currentTarget)}>
        {districts.map((district, index) => (
          <Quarter
            key={index}
            {...{ district, index, reach }}
            art={looks[index]}
            pin={index === current ? view.board.picture.pictures.of('hero') : undefined}
            onFocus={() => {
              shown.current = index;
            }}
          />
        ))}
        <Sky art={looks[looks.length - 1]} reach={reach} />
      </div>
      <div class="town-bar town-tabs">
        {districts.map(({ name }, index) => (
          <DistrictTab key={index} name={name} art={looks[index]} onPress={() => goTo(index, glide)} />
        ))}
      </div>
    </Dialog>
  );
}
