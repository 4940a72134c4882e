import { type Signal, signal } from '@preact/signals';
import type { Object3D } from 'three';
import { drawInCorner, type PortraitOptions } from './portrait';
import { readPixels } from './read-pixels';
import type { Stage } from './stage';

/** A model that has been set up for its picture. */
export interface PortraitSubject extends Pick<PortraitOptions, 'from' | 'frame'> {
  readonly model: Object3D;
  /** Runs once it has been drawn. */
  release?(): void;
}

interface Wanted {
  readonly url: Signal<string>;
  readonly width: number;
  readonly height: number;
  readonly setUp: () => PortraitSubject;
}

const blank = (width: number, height: number): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`)}`;

/** A pen for a canvas in memory. One on the graphics card would wait behind the game's frames. */
const penFor = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

function toDataUrl(upsideDown: ImageData, width: number, height: number): string {
  const [source, picture] = [penFor(upsideDown.width, upsideDown.height), penFor(width, height)];
  source.putImageData(upsideDown, 0, 0);
  picture.scale(1, -1);
  picture.drawImage(source.canvas, 0, -height, width, height);
  return picture.canvas.toDataURL();
}

/** A dialog may want dozens at once, and each adds draw calls to its frame. */
const PICTURES_A_FRAME = 2;

/** Pictures of a game's models for its HUD, tips and menus. Each is drawn once, and the page never waits for it. */
export class Portraits {
  private readonly urls = new Map<string, Signal<string>>();
  private readonly waiting: Wanted[] = [];

  constructor(private readonly stage: Stage) {
    stage.onFrame(() => {
      if (stage.renderer.getContext().isContextLost()) return;
      for (const wanted of this.waiting.splice(0, PICTURES_A_FRAME)) this.draw(wanted);
      if (this.waiting.length) stage.invalidate();
    });
  }

  /**
   * The data URL of the picture of that name. It is a signal's value, and is `standIn` for the few frames that the
   * picture takes, which is blank by default. `setUp` is called at the start of a later frame.
   */
  of(
    name: string,
    [width, height]: readonly [width: number, height: number],
    setUp: () => PortraitSubject,
    standIn?: string,
  ): string {
    const known = this.urls.get(name);
    if (known) return known.value;
    const url = signal(standIn ?? blank(width, height));
    this.urls.set(name, url);
    this.request({ url, width, height, setUp });
    return url.value;
  }

  /** Frees a picture that will not be shown again. */
  forget(name: string): void {
    this.urls.delete(name);
  }

  private request(wanted: Wanted): void {
    this.waiting.push(wanted);
    this.stage.invalidate();
  }

  private async draw(wanted: Wanted): Promise<void> {
    const { url, width, height, setUp } = wanted;
    const subject = setUp();
    const drawn = drawInCorner(this.stage, subject.model, { ...subject, width, height });
    subject.release?.();
    const pixels = await readPixels(this.stage.renderer.getContext() as WebGL2RenderingContext, ...drawn);
    if (pixels) url.value = toDataUrl(pixels, width, height);
    else this.request(wanted);
  }
}
