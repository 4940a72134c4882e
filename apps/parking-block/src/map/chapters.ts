import type { DistrictArt } from '@puzzle/slide-view';
import { circle, clouds, darker, lighter, mix, mountains, type Part, sky, spaced } from '@puzzle/three-kit/map';
import { DISTRICTS, type District } from '../scene/districts';
import { across, besideRoad, channel, inTurn, meadow, roadOf, TOP } from './land';
import {
  awning,
  blooms,
  bush,
  CREAM,
  car,
  carPark,
  cuboid,
  door,
  gabled,
  lamp,
  PAINTS,
  palm,
  pane,
  parasol,
  pine,
  tree,
  WOOD,
  yacht,
} from './things';

const css = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;
const plaster = (color: string): string => mix(color, '#fff6e4', 0.72);

const house =
  (color: string, roof: string): Part =>
  (s) => {
    s.put(gabled(62, 46, plaster(color), roof), -8, 0);
    s.put(door(15, 28, darker(color, 0.15)), -22, 0);
    s.put(pane(16, 15), 5, -15);
    s.ball(-8, -54, 5, '#8cd8ff');
  };

const shop =
  (color: string): Part =>
  (s) => {
    cuboid(72, 76, 28, plaster(color))(s);
    s.put(cuboid(78, 7, 30, color), 0, -74);
    s.row(pane(12, 15), spaced(3, 22), -51);
    s.put(pane(34, 18), -12, -7);
    s.put(door(15, 26, WOOD), 22, 0);
    s.put(awning(80, color), 0, -45);
  };

const townHall =
  (color: string, roof: string): Part =>
  (s) => {
    s.put(
      () => {
        cuboid(128, 58, 30, plaster(color))(s);
        s.solid('M-69-57-52-82H70L68-57z', roof);
        s.line('M-63-65H68M-57-73H68', darker(roof, 0.3), 1, 0.6);
        for (const y of [-10, -34]) s.row(pane(11, 13), [-52, -33, 33, 52], y);
        s.box(0, -122, 42, 124, lighter(plaster(color), 0.2), 1);
        s.solid('M-27-121 0-158 27-121z', roof);
        s.line('M0-158v-16', WOOD, 1.6);
        s.solid('M1-174l16 5-16 5z', '#ffcb1f');
        s.disc(0, -100, 15, 15, '#f0b830');
        s.dot(0, -100, 12, '#ffffff');
        s.line('M0-109v9l6 4', '#30344a', 2);
        s.put(pane(16, 18), 0, -52);
        door(22, 36, WOOD)(s);
        s.box(0, 0, 44, 5, '#d8d4d0');
      },
      -6,
      0,
    );
  };

const duck: Part = (s) => {
  s.dot(0, 1, 12, '#ffffff', 0.4, 3);
  s.rounded('M-10-9q5 4 12 2q7 0 6 5q-8 6-15 0z', CREAM);
  s.ball(5, -11, 4, CREAM);
  s.flat('M8-12l5 2-5 1z', '#ff9524');
};

const pond =
  (water: string, rim: string): Part =>
  (s) => {
    s.disc(0, -22, 62, 32, rim);
    s.wash(circle(0, -22, 55, 26), darker(water, 0.2), lighter(water, 0.3));
    s.flat(circle(28, -14, 8, 4) + circle(38, -24, 5, 2.6), '#48b058');
    s.put(duck, -20, -14);
    s.put(duck, 6, -28, -0.8);
  };

const snowman: Part = (s) => {
  s.shadow(11);
  s.ball(0, -10, 11, '#f8fcff');
  s.ball(0, -26, 8, '#f8fcff');
  s.line('M-6-19H6v7', '#e85848', 3);
  s.flat('M0-27l9 2-9 1z', '#ff9524');
  s.box(0, -40, 11, 8, '#30344a');
};

function artFor(district: District, chapter: number): DistrictArt {
  const [land, rim, water] = [district.ground, district.paving, district.water].map(css);
  const [shops, leaves] = [district.shops.map(css), district.leaves.map(css)];
  const snow = district.snow ? '#f8fcff' : undefined;
  const treeOf = (turn: number): Part =>
    ({ round: tree(inTurn(leaves, turn)), pine: pine(inTurn(leaves, turn), snow), palm })[district.tree];
  const roofOf = (turn: number): string => snow ?? inTurn(shops, turn);
  const hedge = bush(css(district.bushes[0]), snow ?? '#ffd8e8');
  const withGarden =
    (building: Part, turn: number): Part =>
    (s) => {
      s.dot(0, -4, 66, rim, 1, 22);
      s.put(treeOf(turn), -48, -16, 1.1);
      s.put(building, 4, 0, 1.12);
      s.put(hedge, 46, 12);
    };
  const street: DistrictArt['strip'] = (variant) => (s) => {
    s.flat(s.band(-72, 0), rim);
    s.flat(s.band(-56, -10), '#5c6684');
    s.line(across(s, -33), '#ffe28a', 2.4, 1, '11 11');
    s.line(across(s, -56) + across(s, 0), darker(rim, 0.3), 2);
    besideRoad(s, 82, 92, variant, (x, turn) => {
      s.put(turn % 2 ? shop(inTurn(shops, turn)) : house(inTurn(shops, turn), roofOf(turn + 1)), x, -66, 0.86);
      if (turn % 4 < 3) s.put(car(inTurn(PAINTS, turn)), x * 1.2, x < 0 ? -14 : -36, x < 0 ? 0.9 : -0.9);
    });
  };
  const river: DistrictArt['strip'] = (variant) => (s) => {
    channel(darker(water, 0.1), lighter(water, 0.2), rim)(s);
    besideRoad(s, 130, 170, variant, (x, turn) => {
      if (turn % 2) s.put(yacht(inTurn(shops, turn)), x, -40);
      else for (const aside of [-26, 0, 22]) s.put(duck, x + aside, TOP / 2 + 20 + aside / 3, aside > 0 ? 1.2 : 0.8);
    });
  };
  return {
    color: '#1f63d0',
    land,
    ground: meadow(land, !snow && district.tree !== 'palm'),
    strip: chapter % 2 && !snow ? river : street,
    road: roadOf('#ffcf3d'),
    landmark: townHall(shops[2], snow ? shops[1] : shops[0]),
    props: [
      withGarden(house(shops[1], roofOf(0)), 0),
      carPark(chapter),
      withGarden(shop(shops[3]), 1),
      pond(water, rim),
    ],
    trim: [hedge, snow ? snowman : parasol(shops[0]), treeOf(1), hedge, treeOf(2)],
    fringe: treeOf(0),
    visitor: (place) => (snow ? (s) => s.put(hedge, 0, 0, 0.45) : blooms(inTurn([CREAM, '#ff9cc4', '#ffe45c'], place))),
    lamp: lamp(),
    backdrop(s): void {
      sky('#2c84e8', '#58b4f8', '#dcf4ff')(s);
      clouds('#ffffff', '#c4dcf8', -210, -130)(s);
      mountains('#88a8dc', 170, '#ffffff')(s);
    },
  };
}

export const CHAPTERS = DISTRICTS.map(artFor);
