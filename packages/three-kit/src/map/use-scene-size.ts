import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Scenes are drawn a little wider than they need be, so that dragging a window's edge seldom redraws them. */
const REACH_STEP = 50;

/**
 * The height in pixels of a map's first child, which is `sceneHeight` units high, and how many units show to each side
 * of its middle. Both start at 0.
 */
export function useSceneSize(
  map: RefObject<HTMLElement | null>,
  sceneHeight: number,
): { height: number; reach: number } {
  const [height, setHeight] = useState(0);
  const [reach, setReach] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.height) return;
      const units = (contentRect.width / 2 / contentRect.height) * sceneHeight;
      setHeight(contentRect.height);
      setReach(Math.ceil(units / REACH_STEP) * REACH_STEP);
    });
    if (map.current?.firstElementChild) observer.observe(map.current.firstElementChild);
    return () => observer.disconnect();
  }, [map, sceneHeight]);
  return { height, reach };
}
