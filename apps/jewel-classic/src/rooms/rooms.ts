import { Easel } from '@puzzle/match3-view/art/easel';
import type { Room } from '../sky';
import {
  arcade,
  balustrade,
  blossom,
  books,
  chandelier,
  chequers,
  china,
  firework,
  gear,
  gilt,
  moon,
  mound,
  shelves,
} from './furnishings';

type Painter = (easel: Easel) => void;

/** In hundredths of half the screen's longer side. Each part has its own origin. */
interface Parts {
  /** Whether the palace's towers and clouds are in view. */
  readonly outdoors?: boolean;
  /** From the middle of the gap over the board. */
  readonly above?: Painter;
  /** Over the board on a tall screen, and beside it on a wide one. */
  readonly centrepiece?: Painter;
  /** From a little under the board. */
  readonly below?: Painter;
}

const room = ({ outdoors = false, above, centrepiece, below }: Parts): Room => ({
  outdoors,
  paint(pen, wide, [glow, , , edge]) {
    pen.scale(0.01, 0.01);
    const easel = new Easel(pen, 100);
    easel.at(0, wide ? -26 : -55, () => above?.(easel));
    easel.at(0, wide ? 26 : 56, () => below?.(easel));
    // A haze, so that what shows through a hole in the board is not taken for a piece.
    for (const radius of [62, 52]) easel.glow(0, 0, radius, glow);
    // Shade behind the level's name.
    const shade = (depth: number): void =>
      easel.band(-100, depth, easel.fade(-98, depth - 100, edge, `${edge}c0`, `${edge}00`));
    easel.at(0, 0, () => shade(wide ? 62 : 32), 1, wide ? -Math.PI / 2 : 0);
    easel.at(wide ? 58 : 0, wide ? -28 : -56, () => centrepiece?.(easel));
  },
});

const ROUND_ARCH = 'a12 12 0 0 1 24 0';
const LEAVES = ['#2c9c58', '#48b860', '#1c8050', '#78d070'];
const PETALS = ['#ff88b8', '#fff', '#e0a0ff'];

const azureGallery = room({
  above(easel) {
    arcade(easel, ROUND_ARCH, '#d8ecff', '#4068d8');
    easel.row(0, 0, 30, (index) => {
      easel.line('M-5-3 0-9V-12M5-3 0-9', '#fff', 0.3);
      easel.box(0, -3, 17, 13, gilt(easel, -3, 10), 1);
      easel.box(0, -1.6, 14.2, 10.2, easel.fade(-2, 8, index % 2 ? '#78b8f8' : '#f898b0', '#fff0d0'));
      easel.disc(index % 2 ? 3 : -3, 1.6, 1.5, '#fff');
      easel.fill('M-7.1 8.6V6L-3 3 1 7 4 4.5 7.1 7V8.6z', '#4870b8');
    });
  },
  below: (easel) => chequers(easel, '#c8e4ff', '#5884e4'),
});

const hangingGarden = room({
  outdoors: true,
  above: (easel) =>
    easel.row(0, 0, 6, () => {
      const end = easel.between(-14, 14);
      easel.line(`M0-60V${end}`, '#1c7048', 0.5);
      for (let y = end, side = 1; y > -52; y -= 2.4, side *= -1) {
        easel.at(0, y, () => easel.fill('M0 0Q-2.4 2.4 0 5.4 2.4 2.4 0 0', easel.pick(LEAVES)), 1, side * 0.8);
      }
      for (const y of [end, end - easel.between(7, 16)]) easel.at(0, y, () => blossom(easel, easel.pick(PETALS)));
    }),
  below: (easel) =>
    easel.row(0, 48, 30, () => {
      mound(easel, 24, 36, 110, () => easel.disc(0, 0, 4, easel.pick(LEAVES)));
      mound(easel, 24, 38, 22, () => blossom(easel, easel.pick(PETALS)));
    }),
});

const amberTerrace = room({
  outdoors: true,
  above(easel) {
    easel.scatter(-14, 10, 16, () => easel.box(0, 0, easel.between(14, 28), 2.2, '#ffe0b080', 2));
    easel.scatter(-10, 6, 22, () => easel.line('M-2.4-.6Q-1-1.4 0 0 1-1.4 2.4-.6', '#882868', 0.45));
  },
  centrepiece(easel) {
    easel.glow(0, 8, 38, '#ffe890');
    easel.disc(0, 8, 17, easel.fade(-9, 25, '#fffbe0', '#ffc860'));
  },
  below(easel) {
    easel.at(0, 7, () => balustrade(easel, '#ffd8a0', '#c05870'));
    easel.row(18, 7, 36, () => {
      easel.disc(0, -11, 3.4, easel.fade(-18, -4, '#88a040', '#406038'), 7);
      easel.fill('M-4-5.5H4Q4-2 1-1.5L2.5 0H-2.5L-1-1.5Q-4-2-4-5.5', '#ffe8c0');
    });
  },
});

const violetCloister = room({
  above(easel) {
    arcade(easel, 'Q-12-9 0-15 12-9 12 2', '#c8a0f8', '#4c34a8');
    easel.row(0, 0, 30, () => {
      easel.glow(0, 1, 9, '#ffe0a0');
      easel.line('M0-15V-3', '#4c34a8', 0.4);
      easel.fill('M0-4 2.4-1.5 1.6 4H-1.6L-2.4-1.5z', '#fff0b8');
    });
  },
  centrepiece(easel) {
    easel.disc(0, 0, 15, '#48309c');
    easel.around(12, (pane) => {
      easel.fill('M0-3.5Q-5.2-11 0-14 5.2-11 0-3.5', ['#ff90d0', '#80c8ff', '#ffd880'][pane % 3]);
    });
    easel.disc(0, 0, 2.8, '#fff0b8');
    easel.ring(15, '#e8d0ff', 1.4);
  },
  below: (easel) => easel.at(0, 6, () => balustrade(easel, '#d8b8ff', '#5038b0')),
});

const starlitThrone = room({
  above(easel) {
    easel.stars(-45, 30, 0.4);
    easel.row(0, 0, 32, () => {
      for (const sag of [8, 1, -6])
        easel.fill(`M-17-60V-18Q0 ${sag - 2} 17-18V-60z`, easel.fade(sag / 2 - 16, sag / 2 - 9, '#c82858', '#781448'));
      easel.line('M-16-17Q0 5 16-17V-5', '#ffd060', 0.8);
      easel.fill('M16-6 17.4-1H14.6z', '#ffd060');
    });
  },
  centrepiece(easel) {
    const back = 'M-13 22V0Q-13-6-6-7-2-8 0-12 2-8 6-7 13-6 13 0V22z';
    easel.glow(0, 2, 28, '#ffe8b0');
    easel.fill(back, easel.fade(-10, 22, '#e84070', '#901848'));
    easel.line(back, gilt(easel, -14, 30), 2.4);
    easel.pair(() => {
      easel.box(16, -2, 3, 30, gilt(easel, -4, 30), 1);
      easel.disc(16, -4, 2.4, '#ffe890');
    });
    easel.box(0, 19, 38, 6, gilt(easel, 19, 25), 2);
  },
  below(easel) {
    for (let step = 0; step < 8; step++) {
      const y = step * 6;
      easel.band(y, 6.2, easel.fade(y, y + 6, '#a0a8f8', '#3c38a0'));
      easel.box(0, y, 33 + step * 6, 6.2, '#f8c850');
      easel.box(0, y, 30 + step * 6, 6.2, easel.fade(y, y + 6, '#e03868', '#881848'));
    }
  },
});

const porcelainPantry = room({
  above: (easel) => shelves(easel, -15, 15, '#e8b878', (y) => china(easel, y)),
  below: (easel) => shelves(easel, 7, 52, '#e8b878', (y) => china(easel, y)),
});

const fireworkBalcony = room({
  outdoors: true,
  above(easel) {
    easel.stars(-45, 20, 0.3);
    easel.row(-3, 0, 18, (index) => {
      const color = ['#ff70b0', '#ffd050', '#60e0ff', '#a0ff90'][index % 4];
      easel.at(0, index % 2 ? -7 : 5, () => firework(easel, color), easel.between(0.7, 1.1));
    });
  },
  below: (easel) => easel.at(0, 9, () => balustrade(easel, '#e8b8e0', '#48207c')),
});

const mirrorHall = room({
  above: (easel) =>
    easel.row(30, 4, 60, () => {
      for (const x of [-14, 14]) easel.box(x, -70, 3, 190, '#ffffff60');
      easel.disc(0, -16, 2.6, '#ffe088');
      easel.disc(0, 0, 10.6, gilt(easel, -16, 16), 15.6);
      easel.disc(0, 0, 9, easel.fade(-14, 14, '#f4fcff', '#98c0e0', '#e0d8f8'), 14);
      easel.line('M-6 1 3-9M-5 6 6-6', '#fffb', 1.2);
    }),
  centrepiece: chandelier,
  below: (easel) => chequers(easel, '#fff4f8', '#a088c0'),
});

const royalLibrary = room({
  above(easel) {
    shelves(easel, -45, 45, '#d89050', (y) => books(easel, y));
    easel.band(-60, 46, easel.fade(-40, -14, '#301428e0', '#30142800'));
  },
  centrepiece(easel) {
    const lights = 'M-11 16V-2a11 11 0 0 1 22 0V16z';
    easel.glow(0, 2, 28, '#ffe8b0');
    easel.fill(lights, easel.fade(-12, 16, '#fffbe8', '#ffd890'));
    easel.line(`${lights}M0-13V16M-11-2H11M-11 7H11`, '#884828', 1.2);
  },
  below: (easel) => shelves(easel, 7, 52, '#d89050', (y) => books(easel, y)),
});

const moonlitBaths = room({
  above(easel) {
    easel.stars(-30, 30, 0.35);
    easel.at(0, -2, () => arcade(easel, 'C-16-10-3-9 0-16 3-9 16-10 12 2', '#88c8e0', '#184880'), 1.5);
  },
  centrepiece: (easel) => moon(easel, 9),
  below(easel) {
    easel.band(-2, 70, easel.fade(0, 40, '#78e0e8', '#14589c'));
    easel.band(-4, 2.4, '#d8f4ff');
    easel.scatter(1, 42, 2.5, () => easel.box(0, 0, easel.between(4, 13), 0.6, '#ffffff70', 1));
    easel.scatter(5, 22, 17, () => {
      easel.disc(0, 0, 5, '#28987c', 1.6);
      for (const turn of [-1, 1, -0.5, 0.5, 0]) {
        easel.at(0, 0, () => easel.fill('M0 0Q-2-2 0-4.5 2-2 0 0', turn % 1 ? '#fff0f8' : '#ffa8d0'), 1, turn);
      }
    });
  },
});

function gears(easel: Easel, y: number): void {
  easel.row(9, y - 6, 30, () => easel.at(0, 0, () => gear(easel, '#68381c70'), 1.4, easel.between(0, 1)));
  easel.row(0, y, 19, (index) => {
    easel.at(0, index % 2 ? 7 : -2, () => gear(easel, gilt(easel, -14, 12)), index % 2 ? 0.8 : 1.1, 0.2);
  });
}

const clockTower = room({
  above: (easel) => gears(easel, 0),
  centrepiece(easel) {
    easel.disc(0, 0, 17.5, gilt(easel, -17, 17));
    easel.disc(0, 0, 15, '#fffae8');
    easel.around(12, (hour) => easel.box(0, -13.6, hour % 3 ? 0.7 : 1.5, 3, '#583020'));
    easel.line('M-6.5-4.5 0 0 9-6.5', '#583020', 1.2);
    easel.disc(0, 0, 1.5, '#c07c20');
  },
  below(easel) {
    for (const y of [8, 36]) gears(easel, y);
  },
});

const winterOrangery = room({
  above(easel) {
    easel.scatter(-45, 60, 0.8, () => easel.disc(0, 0, easel.between(0.3, 0.9), '#fff'));
    easel.row(0, 2, 30, () => {
      easel.line('M-15-70V170M15 0A15 15 0 0 0-15 0z', '#fff', 1.3);
      easel.line('M0-15V170M-10.6-10.6 0 0 10.6-10.6M7 0A7 7 0 0 0-7 0M-15 14H15', '#fffc', 0.5);
      easel.line('M-12-10.5Q0-22 12-10.5', '#fff', 2.6);
    });
  },
  below(easel) {
    easel.band(17, 60, easel.fade(17, 44, '#fff', '#90b8e0'));
    easel.row(0, 3, 25, () => {
      easel.box(0, 4, 1.4, 12, '#805030');
      easel.around(9, () => easel.disc(0, 5, 4.4, easel.pick(LEAVES)));
      easel.disc(0, 0, 5, LEAVES[0]);
      easel.around(7, (fruit) => easel.disc(0, fruit % 2 ? 3.4 : 6.4, 1.3, '#ff9820'));
      easel.fill('M-5 14H5L3.6 22H-3.6z', easel.fade(14, 22, '#e88858', '#b05038'));
    });
  },
});

function coins(easel: Easel, width: number, height: number): void {
  easel.fill(`M${-width} 0L0 ${-height}L${width} 0z`, '#d89020');
  mound(easel, width, height, width * 9, () => {
    easel.disc(0, 0.5, 2.2, '#b06c18', 1.2);
    easel.disc(0, 0, 2.2, easel.pick(['#ffe888', '#ffd048', '#f8b830']), 1.2);
  });
}

const treasureVault = room({
  above(easel) {
    for (let y = -48; y < 110; y += 8)
      easel.row(y % 16 ? 8 : 0, y, 16, () => easel.box(0, 0, 15.2, 7.2, '#ffffff14', 1));
    easel.row(33, 14, 66, () => {
      for (let rank = 0; rank < 4; rank++) {
        for (let x = rank * 3.5 - 10.5; x < 11 - rank * 3.5; x += 7) {
          easel.at(x, -rank * 3.6, () => easel.fill('M-3.4 0-2.4-3.4H2.4L3.4 0z', gilt(easel, -3.4, 0.5)));
        }
      }
      easel.box(0, 0, 32, 1.6, '#d8c8a0');
    });
  },
  centrepiece(easel) {
    easel.disc(0, 2, 18, gilt(easel, -16, 20));
    easel.at(0, 2, () => {
      easel.disc(0, 0, 14.4, easel.fade(-14, 14, '#b8d0d0', '#507078'));
      easel.around(14, () => easel.disc(0, 16.2, 0.8, '#905818'));
      easel.around(6, () => easel.line('M0 0V11', '#ffe088', 1.4));
      easel.ring(7.5, '#ffe088', 1.4);
    });
  },
  below(easel) {
    easel.row(24, 26, 48, () => coins(easel, 28, 28));
    easel.row(0, 46, 48, () => coins(easel, 36, 34));
  },
});

const auroraObservatory = room({
  above(easel) {
    easel.stars(-45, 60, 0.35);
    for (const [phase, color] of ['#c070ff', '#40ffb0'].entries()) {
      easel.row(0, 0, 0.7, (index) => {
        const foot = phase * 9 - 2 + 6 * Math.sin(index * 0.06 + phase * 2) + 2 * Math.sin(index * 0.17);
        const top = foot - easel.between(20, 26);
        easel.box(
          0,
          top,
          1.4,
          foot - top,
          easel.fade(top, foot + 1, `${color}00`, `${color}20`, `${color}58`, `${color}a0`, `${color}00`),
        );
      });
    }
  },
  below(easel) {
    easel.row(8, 8, 38, () => easel.fill('M-34 40 0-8 34 40z', easel.fade(-8, 18, '#d8f8ff', '#283880')));
    easel.band(28, 50, '#202868');
    easel.row(-22, 17, 84, () => {
      easel.at(0, -6, () => easel.fill('M-1.6 0-2.4-19H2.4L1.6 0z', gilt(easel, -19, 0)), 1, 0.95);
      easel.fill('M-13 0A13 13 0 0 1 13 0z', easel.fade(-13, 2, '#fff', '#8898e0'));
      easel.line('M0-13Q7-9 7 0M0-13Q-7-9-7 0', '#6878c8', 0.5);
      easel.box(0, 0, 28, 30, '#4850a8');
      for (const x of [-8, 0, 8]) easel.box(x, 3, 3, 5.5, '#ffe8a0', 1.5);
    });
  },
});

/** For the second chapter and on. */
export const scenery: readonly Room[] = [
  azureGallery,
  hangingGarden,
  amberTerrace,
  violetCloister,
  starlitThrone,
  porcelainPantry,
  fireworkBalcony,
  mirrorHall,
  royalLibrary,
  moonlitBaths,
  clockTower,
  winterOrangery,
  treasureVault,
  auroraObservatory,
];
