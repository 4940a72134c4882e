import { type Brush, mix } from './brush';
import { CHAMBERS, type Chamber } from './chambers';
import { paintCave } from './paint-cave';

/** Pixels to a unit of the cave, and half the height of a chapter on the map in units. */
const UNIT = 195;
const HALF_HEIGHT = 2.6;
/** Each cave fades to night where it meets the next. */
const SEAMS = 'linear-gradient(#0d0a28, #0d0a2800 9% 90%, #0d0a28)';

const hex = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;
const pixels = (units: number): number => Math.round(units * UNIT);

function land(chamber: Chamber, halfWidth: number): string {
  const shapes: string[] = [];
  const brush: Brush = {
    facet(corners, color, far = color) {
      const fill = hex(mix(color, far, 0.72));
      shapes.push(`<path d="M${corners.flat().map(pixels)}z" fill="${fill}" stroke="${fill}"/>`);
    },
    glow({ at, radii, color, opacity, turn = 0 }) {
      const id = `g${shapes.length}`;
      const stop = `<stop stop-color="${hex(color)}" stop-opacity=`;
      const placing = `translate(${at.map(pixels)})rotate(${(turn * 180) / Math.PI})scale(${radii.map(pixels)})`;
      shapes.push(
        `<radialGradient id="${id}">${stop}"${opacity}"/>${stop}"0" offset="1"/></radialGradient>`,
        `<circle r="1" transform="${placing}" fill="url(#${id})"/>`,
      );
    },
  };
  // Dimmer fog, so that the road stands out.
  paintCave(brush, { ...chamber, fog: mix(chamber.fog, 0x100a38, 0.2) }, [halfWidth, HALF_HEIGHT]);
  const box = [-halfWidth, -HALF_HEIGHT, 2 * halfWidth, 2 * HALF_HEIGHT].map(pixels);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><g transform="scale(1,-1)" stroke-linejoin="round">${shapes.join('')}</g></svg>`;
  return `${SEAMS}, url("data:image/svg+xml,${encodeURIComponent(svg)}") center / cover`;
}

let painted: { readonly width: number; readonly lands: readonly string[] } | undefined;

/** Each chapter's cave as a CSS background, painted when the map first opens at this width. */
export function mapLands(): readonly string[] {
  if (painted?.width !== innerWidth) {
    painted = { width: innerWidth, lands: CHAMBERS.map((chamber) => land(chamber, innerWidth / 2 / UNIT)) };
  }
  return painted.lands;
}
