import { CanvasTexture, SRGBColorSpace } from 'three';

/** A square texture, painted by `paint` in units that run from `-reach` to `reach` both ways. */
export function paintedTexture(
  pixels: number,
  reach: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  // A canvas kept on the graphics card would be wiped along with a lost WebGL context.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) {
    pen.setTransform(pixels / 2 / reach, 0, 0, pixels / 2 / reach, pixels / 2, pixels / 2);
    paint(pen);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}
