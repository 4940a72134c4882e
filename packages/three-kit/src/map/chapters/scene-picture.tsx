import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { svgUrl } from '../sketch';
import { drawScene } from './draw-scene';
import type { MapArt } from './map-art';

export interface ScenePictureProps {
  readonly art: MapArt;
  readonly chapter: number;
  readonly step: number;
  readonly reach: number;
  /** It fades in over the picture before it. */
  readonly isNew?: boolean;
}

/** A scene as an image, which keeps its thousand shapes out of the page's styling and hit testing. */
export function ScenePicture({ art, chapter, step, reach, isNew }: ScenePictureProps): VNode {
  const url = useMemo(() => svgUrl(drawScene(art, chapter, step, reach)), [art, chapter, step, reach]);
  return <img class={`map-scene ${isNew ? 'new' : ''}`} src={url} alt="" draggable={false} />;
}
