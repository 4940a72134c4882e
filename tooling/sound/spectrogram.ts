import { monoOf } from './analysis';

const SIZE = 2048;
const WIDTH = 1500;
const HEIGHT = 480;
const LOWEST_HZ = 50;
const HIGHEST_HZ = 16_000;
const RANGE_DB = 85;

/** In place, by decimation in time. */
function fourier(real: Float32Array, imaginary: Float32Array): void {
  const half = real.length / 2;
  if (half < 1) return;
  const [evenReal, evenImaginary, oddReal, oddImaginary] = [0, 1].flatMap((parity) =>
    [real, imaginary].map((part) => new Float32Array(half).map((_, index) => part[2 * index + parity])),
  );
  fourier(evenReal, evenImaginary);
  fourier(oddReal, oddImaginary);
  for (let bin = 0; bin < 2 * half; bin++) {
    const angle = (-Math.PI * bin) / half;
    const at = bin % half;
    real[bin] = evenReal[at] + oddReal[at] * Math.cos(angle) - oddImaginary[at] * Math.sin(angle);
    imaginary[bin] = evenImaginary[at] + oddReal[at] * Math.sin(angle) + oddImaginary[at] * Math.cos(angle);
  }
}

const hzAt = (row: number): number => HIGHEST_HZ * (LOWEST_HZ / HIGHEST_HZ) ** (row / HEIGHT);

/** A PNG in base 64 of the seconds `from` to `to`, with pitch upwards on a log scale. */
export function spectrogram(buffer: AudioBuffer, from = 0, to = buffer.duration): string {
  const width = Math.min(WIDTH, Math.round((to - from) * 120));
  const canvas = Object.assign(document.createElement('canvas'), { width, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No 2D canvas');
  const mono = monoOf(buffer);
  const picture = pen.createImageData(width, HEIGHT);
  for (let column = 0; column < width; column++) {
    const first = Math.round((from + ((to - from) * column) / width) * buffer.sampleRate) - SIZE / 2;
    const real = new Float32Array(SIZE).map((_, at) => (mono[first + at] ?? 0) * Math.sin((Math.PI * at) / SIZE) ** 2);
    const imaginary = new Float32Array(SIZE);
    fourier(real, imaginary);
    for (let row = 0; row < HEIGHT; row++) {
      const bin = Math.round((hzAt(row) * SIZE) / buffer.sampleRate);
      const heat = 1 + (20 * Math.log10((4 * Math.hypot(real[bin], imaginary[bin])) / SIZE)) / RANGE_DB;
      picture.data.set(
        [heat * 450, heat * 600 - 230, Math.min(heat * 500, 280 - heat * 300), 255],
        4 * (row * width + column),
      );
    }
  }
  pen.putImageData(picture, 0, 0);
  pen.fillStyle = 'white';
  for (let row = 30; row < HEIGHT; row += 60) pen.fillText(`${Math.round(hzAt(row))}`, 2, row);
  return canvas.toDataURL().split(',')[1];
}
