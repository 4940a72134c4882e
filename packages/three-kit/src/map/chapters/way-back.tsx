import { t } from '@lingui/core/macro';
import type { RefObject, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';
import { useInView } from '../use-in-view';

export interface WayBackProps {
  readonly map: RefObject<HTMLElement | null>;
  /** In pixels, or 0 until the map has been measured. */
  readonly sceneHeight: number;
  /** The map opens with the player's level near the top, to show what lies below it. */
  readonly opensHigh: boolean;
}

function goTo(level: HTMLElement | null, isHigh = false): void {
  if (!level) return;
  // Otherwise the level sits low, to show the road ahead.
  level.style.scrollMarginTop = isHigh ? '4em' : 'max(30vh, 100vh - 400px)';
  level.scrollIntoView({ block: isHigh ? 'start' : 'center' });
  level.style.scrollMarginTop = '';
  level.focus({ preventScroll: true });
}

/** Goes to the player's level as the map opens, and offers the way back whenever that is off the screen. */
export function WayBack({ map, sceneHeight, opensHigh }: WayBackProps): VNode {
  const level = useRef<HTMLElement | null>(null);
  const startsHigh = useRef(opensHigh);
  useEffect(() => {
    level.current = map.current?.querySelector<HTMLElement>('[aria-current=true]') ?? null;
    goTo(level.current, startsHigh.current);
  }, [map]);
  // A change of scale would leave the map scrolled to another chapter. The first measurement changes nothing.
  const measured = useRef(0);
  useEffect(() => {
    if (measured.current) goTo(level.current);
    measured.current = sceneHeight;
  }, [sceneHeight]);
  const isInView = useInView(level, '0px', true);
  return (
    <div class="map-way-back">
      {!isInView && (
        <Button look="round" icon="map" label={t`Back to your level`} onPress={() => goTo(level.current)} />
      )}
    </div>
  );
}
