import { Box3, type Vector3 } from 'three';
import type { MergeBoard } from '../board/board-view';
import { createCamera } from './camera';

export interface PostcardWords {
  readonly title: string;
  readonly caption: string;
}

type Pen = CanvasRenderingContext2D;

/** In pixels. Four by five is the tallest shape that most feeds show whole. */
const CARD = { width: 1080, height: 1350 };
const PHOTO = { x: 44, y: 44, width: 992, height: 1110 };

/** The stage's canvas may be smaller than the photograph, so it is taken in parts, one a frame. */
async function photograph(pen: Pen, { picture }: MergeBoard): Promise<void> {
  const camera = createCamera(picture.layout.viewpoint);
  camera.updateMatrixWorld();
  const inView = (point: Vector3): Vector3 => point.applyMatrix4(camera.matrixWorldInverse);
  const { min, max } = new Box3().setFromPoints(picture.layout.bounds({ rim: 0.4, depth: 1 }, 2).map(inView));
  // The top of the photograph is left to the sky and the title.
  const pixels = Math.min(PHOTO.width / (max.x - min.x), (0.74 * PHOTO.height) / (max.y - min.y));
  const left = (min.x + max.x - PHOTO.width / pixels) / 2;
  const top = max.y + (0.24 * PHOTO.height) / pixels;
  const { width, height } = picture.canvas;
  for (let y = 0; y < PHOTO.height; y += height) {
    for (let x = 0; x < PHOTO.width; x += width) {
      await new Promise(requestAnimationFrame);
      camera.left = left + x / pixels;
      camera.right = camera.left + width / pixels;
      camera.top = top - y / pixels;
      camera.bottom = camera.top - height / pixels;
      camera.updateProjectionMatrix();
      picture.drawPlain(camera);
      pen.drawImage(picture.canvas, PHOTO.x + x, PHOTO.y + y, width, height);
    }
  }
}

/** Slanted stripes round the card's edge, as on an airmail envelope. */
function border(pen: Pen, paper: string, stripes: readonly string[]): void {
  const [band, stripe] = [18, 54];
  pen.fillStyle = paper;
  pen.fillRect(0, 0, CARD.width, CARD.height);
  pen.save();
  pen.transform(1, 0, -1, 1, 0, 0);
  for (let index = 0; 2 * index * stripe < CARD.width + CARD.height; index++) {
    pen.fillStyle = stripes[index % stripes.length];
    pen.fillRect(2 * index * stripe, 0, stripe, CARD.height);
  }
  pen.restore();
  pen.fillRect(band, band, CARD.width - 2 * band, CARD.height - 2 * band);
}

/** A picture of the city on the board, in its scenery and its light, as a PNG. */
export async function postcard(board: MergeBoard, { title, caption }: PostcardWords): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), CARD);
  const pen = canvas.getContext('2d') as Pen;
  const style = getComputedStyle(document.body);
  const [paper, ink, header, primary, edge] = ['panel', 'ink', 'header', 'primary', 'caption-edge'].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  border(pen, paper, [header, primary]);
  pen.save();
  pen.rect(PHOTO.x, PHOTO.y, PHOTO.width, PHOTO.height);
  pen.clip();
  await photograph(pen, board);
  pen.restore();

  const setFont = (text: string, size: number): void => {
    pen.font = `${style.fontWeight} ${size}px ${style.fontFamily}`;
    pen.font = `${style.fontWeight} ${size * Math.min(1, (PHOTO.width - 80) / pen.measureText(text).width)}px ${style.fontFamily}`;
  };
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', fillStyle: ink });
  setFont(caption, 66);
  pen.fillText(caption, CARD.width / 2, (PHOTO.y + PHOTO.height + CARD.height - 14) / 2);
  setFont(title, 112);
  Object.assign(pen, { fillStyle: paper, strokeStyle: edge, lineWidth: 18 });
  for (const drop of [8, 0]) pen.strokeText(title, CARD.width / 2, PHOTO.y + 100 + drop);
  pen.fillText(title, CARD.width / 2, PHOTO.y + 100);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be encoded')))),
  );
}
