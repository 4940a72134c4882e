import { BOARD_REACH, type Exit } from '@puzzle/slide-view';
import { paintedTexture } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import { type CanvasTexture, Color } from 'three';

/** The painted surface runs a little past the lot, to carry the exit's markings. */
export const ASPHALT_REACH = 4.6;

type Pen = CanvasRenderingContext2D;

function wear(pen: Pen, random: Random): void {
  const anywhere = (): number => (random.fraction() * 2 - 1) * BOARD_REACH;
  for (let grain = 0; grain < 5000; grain++) {
    pen.fillStyle = grain % 2 ? '#ffffff12' : '#00000014';
    pen.fillRect(anywhere(), anywhere(), 0.025, 0.025);
  }
  pen.fillStyle = '#1a203010';
  for (let stain = 0; stain < 5; stain++) {
    const [x, z] = [anywhere() * 0.85, anywhere() * 0.85];
    for (let drop = 0; drop < 4; drop++) {
      pen.beginPath();
      pen.arc(x + anywhere() / 20, z + anywhere() / 20, 0.05 + random.fraction() * 0.12, 0, 7);
      pen.fill();
    }
  }
}

/** Tyre marks and a drain cover, faint enough not to be taken for pieces. */
function traces(pen: Pen): void {
  Object.assign(pen, { strokeStyle: '#141a3018', lineWidth: 0.1, lineCap: 'round' });
  for (const gauge of [0, 0.5]) {
    pen.beginPath();
    pen.arc(2.6, 2.6, 2.6 + gauge, 3.1, 4.5);
    pen.stroke();
  }
  Object.assign(pen, { strokeStyle: '#141a3048', fillStyle: '#ffffff14', lineWidth: 0.035 });
  pen.beginPath();
  pen.arc(-1.5, 1.5, 0.25, 0, 7);
  pen.fill();
  for (const slot of [-0.1, 0, 0.1]) {
    pen.moveTo(-1.63, 1.5 + slot);
    pen.lineTo(-1.37, 1.5 + slot);
  }
  pen.stroke();
}

/** Sun on the middle of the lot, and shade under its kerbs. */
function light(pen: Pen): void {
  const pool = pen.createRadialGradient(-0.6, -0.6, 0.5, 0, 0, 4.4);
  pool.addColorStop(0, '#fff4e030');
  pool.addColorStop(1, '#fff4e000');
  pen.fillStyle = pool;
  pen.fillRect(-BOARD_REACH, -BOARD_REACH, 2 * BOARD_REACH, 2 * BOARD_REACH);
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  pen.strokeStyle = '#0c143009';
  for (pen.lineWidth = 0.9; pen.lineWidth > 0.1; pen.lineWidth -= 0.08) {
    pen.strokeRect(-BOARD_REACH, -BOARD_REACH, 2 * BOARD_REACH + 0.5, 2 * BOARD_REACH);
  }
  pen.restore();
}

function bays(pen: Pen, size: number): void {
  const pitch = (2 * BOARD_REACH) / size;
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      const [x, z] = [col * pitch - BOARD_REACH, row * pitch - BOARD_REACH];
      pen.fillStyle = '#ffffff0b';
      if ((row + col) % 2) pen.fillRect(x, z, pitch, pitch);
      if (!row || !col) continue;
      pen.fillStyle = '#ffffff8c';
      pen.fillRect(x - 0.13, z - 0.018, 0.26, 0.036);
      pen.fillRect(x - 0.018, z - 0.13, 0.036, 0.26);
    }
  }
}

function wayOut(pen: Pen, { z, width }: Exit): void {
  const glow = pen.createLinearGradient(BOARD_REACH - 2.2, 0, ASPHALT_REACH, 0);
  glow.addColorStop(0, '#2fd67400');
  glow.addColorStop(0.55, '#2fd674b0');
  glow.addColorStop(0.8, '#2fd674c8');
  glow.addColorStop(1, '#2fd67400');
  pen.fillStyle = glow;
  pen.fillRect(BOARD_REACH - 2.2, z - width / 2, 4, width);
  Object.assign(pen, { lineWidth: 0.11, lineCap: 'round', lineJoin: 'round' });
  for (const [x, alpha] of [
    [1.9, 0.25],
    [2.3, 0.5],
    [2.7, 0.8],
    [3.1, 1],
    [3.78, 1],
    [4.18, 0.7],
  ]) {
    pen.strokeStyle = `rgb(255 255 255 / ${alpha})`;
    pen.beginPath();
    pen.moveTo(x - 0.11, z - 0.22);
    pen.lineTo(x + 0.11, z);
    pen.lineTo(x - 0.11, z + 0.22);
    pen.stroke();
  }
}

/** The lot's surface for a board of `size` cells a side. */
export function paintAsphalt(size: number, exit: Exit, color: number): CanvasTexture {
  return paintedTexture(1024, ASPHALT_REACH, (pen) => {
    pen.fillStyle = new Color(color).getStyle();
    pen.fillRect(-BOARD_REACH - 0.1, -BOARD_REACH - 0.1, 2 * BOARD_REACH + 0.2, 2 * BOARD_REACH + 0.2);
    wear(pen, new Random(size));
    traces(pen);
    light(pen);
    bays(pen, size);
    wayOut(pen, exit);
  });
}
