import { t } from '@lingui/core/macro';
import type { RefObject, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { District } from './districts';
import { endsOf, stretchOf } from './stretch';

export interface RoadSliderProps {
  readonly district: District;
  /** The element whose children are the stretches. */
  readonly map: RefObject<HTMLElement | null>;
  /** Called with the stretch that the slider has scrolled to. */
  onJump(stretch: number): void;
}

/** Shows which stretch of the road is on the screen, and goes to any other. */
export function RoadSlider({ district, map, onJump }: RoadSliderProps): VNode {
  const last = stretchOf(district.size - 1);
  const [shown, setShown] = useState(0);
  useEffect(() => {
    const [body, first] = [map.current?.parentElement, map.current?.firstElementChild];
    if (!body || !first) return undefined;
    const follow = (): void => {
      const [screen, { bottom, height }] = [body.getBoundingClientRect(), first.getBoundingClientRect()];
      setShown(Math.max(0, Math.min(last, Math.floor((bottom - screen.top - screen.height / 2) / height))));
    };
    follow();
    body.addEventListener('scroll', follow, { passive: true });
    return () => body.removeEventListener('scroll', follow);
  }, [map, last]);

  const [from, to] = endsOf(district, shown);
  return (
    <label class="town-slider" style={{ '--won': district.won / district.size }}>
      <span aria-hidden="true">{t`${from}–${to}`}</span>
      <input
        type="range"
        min={0}
        max={last}
        value={shown}
        aria-label={t`Go to levels`}
        aria-valuetext={t`Levels ${from} to ${to}`}
        onInput={({ currentTarget: { valueAsNumber: stretch } }) => {
          setShown(stretch);
          map.current?.children[stretch].scrollIntoView({ block: 'center' });
          onJump(stretch);
        }}
      />
    </label>
  );
}
