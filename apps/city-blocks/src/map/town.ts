// How a town grows. A lot lists what stands on it at each step, and keeps its last building from then on.
import { darker, firework, fromStep, garland, lighter, type Part, spaced } from '@puzzle/three-kit/map';
import { block, castShadow, putAt, square } from './blocks';
import { apartments, blueDome, castle, goldKeep, lantern, skyscraper, stall, tent } from './buildings';
import { balloon, garden } from './nature';
import { FESTIVAL, HOUSES, MARKET, TENTS, TOWERS } from './steps';

/** What sets one chapter's town apart. */
export interface TownLook {
  /** The colour of the tiles, and of the slab under them. */
  readonly tiles: string;
  readonly slab: string;
  readonly home: Part;
  /** Stands on land that is not yet built on. */
  readonly tree: Part;
  /** Crowns the town on the horizon. */
  readonly crown: Part;
}

type Lot = readonly (Part | undefined)[];

const [TILE, SLAB_HEIGHT] = [32, 10];
const PENNANTS = ['#e8483c', '#ffc83d', '#0c9c90', '#fbf7f2'];
const NONE = undefined;

/** A square slab of tiles, with its lots in rows from the back. */
const district =
  ({ tiles, slab }: TownLook, lots: readonly Lot[]): Part =>
  (s) => {
    const places = spaced(Math.sqrt(lots.length), TILE);
    const side = places.length * TILE + 4;
    castShadow(s, side, 7);
    block(s, slab, [side, SLAB_HEIGHT]);
    const feet = places.flatMap((v) => places.map((u) => [u, v, SLAB_HEIGHT + 2] as const));
    const tops = (rise: number): string => feet.map(([u, v, z]) => square(TILE - 3, [u, v, z + rise])).join('');
    s.flat(tops(-2), darker(tiles, 0.25));
    s.flat(tops(0), lighter(tiles, 0.1));
    for (const [index, lot] of lots.entries()) {
      const building = lot[Math.min(s.step, lot.length - 1)];
      if (building) putAt(s, building, feet[index]);
    }
  };

const bunting = (half: number): Part =>
  garland(
    half,
    half / 6,
    Math.round(half / 7),
    (index) => (s) => s.bright(() => s.flat('M-5 0h10L0 11z', PENNANTS[index % 4])),
  );

/** The three districts beside the road. `special` is the chapter's own building. */
export function districts(look: TownLook, special: Part): Part[] {
  const { home, tree } = look;
  return [
    [
      [tree, tent, home, apartments, goldKeep, skyscraper],
      [NONE, NONE, tent, home, apartments],
      [NONE, tent, home, home, home, blueDome],
      [NONE, NONE, NONE, garden],
    ],
    [
      [NONE, tent, home, special],
      [tree, tree, tree, home, blueDome],
      [NONE, NONE, home, home, apartments],
      [NONE, tent, tent, stall],
    ],
    [
      [tent, tent, home, apartments, apartments, castle],
      [NONE, tent, home, home, goldKeep],
      [tree, tree, tree, tree, home],
      [NONE, tent, tent, stall, stall, garden],
    ],
  ].map((lots) => district(look, lots));
}

/** The heart of the town, where the road ends. */
export function townCentre(look: TownLook): Part {
  const { home, tree, crown } = look;
  const grand: Part = (s) => s.put(crown, 0, 0, 1.25);
  const centre = district(look, [
    [tree, tent, home, goldKeep, grand],
    [NONE, NONE, home, apartments, apartments, castle],
    [tree, tree, tree, home, goldKeep],
    [NONE, tent, tent, apartments, apartments, skyscraper],
    [tent, tent, home, home, blueDome],
    [NONE, tent, home],
    [tree, tree, home, home, apartments],
    [NONE, NONE, tent, stall],
    [NONE, NONE, NONE, NONE, garden],
  ]);
  const suburb = district(look, [
    [tree, tree, home, apartments, apartments, skyscraper],
    [NONE, tent, tent, home, goldKeep],
    [NONE, NONE, home],
    [NONE, NONE, NONE, tent, home],
  ]);
  return (s) => {
    for (let x = 300; x < s.reach + 80; x += 260) s.row(suburb, [-x, x], -8);
    s.put(centre, 0, -52, 1.4);
  };
}

/** Buildings that spring up along the road, a few at each step. `footing` gives each its ground. */
export const outskirts =
  ({ home }: TownLook, footing: (part: Part) => Part = (part) => part) =>
  (place: number): Part => {
    const first = [TENTS, HOUSES, TENTS, MARKET, TOWERS, FESTIVAL][place % 6];
    const grown = first === MARKET ? stall : fromStep(first + 1, home, first < TOWERS ? tent : home);
    return fromStep(first, (s) => s.put(footing(grown), 0, 0, 0.68));
  };

export const streetLamp: Part = fromStep(HOUSES, lantern);

/** What the last step brings to the air: bunting, and balloons by day or fireworks by night. */
export const festival = (isNight: boolean): Part =>
  fromStep(FESTIVAL, (s) => {
    s.scatter(3, -300, -200, (x, y, random) => {
      if (Math.abs(x) > 60) s.put((isNight ? firework : balloon)(PENNANTS[random.below(3)]), x, y, isNight ? 0.8 : 1);
    });
    s.put(bunting(120), 0, -84);
    s.line('M-120-84v28M120-84v28', '#7a4a2c', 2.5);
  });
