import { Easel } from '@puzzle/match3-view/art/easel';
import { paintedTexture } from '@puzzle/three-kit';
import { LinearFilter, NoColorSpace } from 'three';
import type { Venue } from '../scene/venue';
import { awning, BRIGHTS, balloon, bottle, bulb, bunting, crowd, garland, neon, palms, sea, sky } from './decorations';

/** Paints in hundredths of half the screen's shorter side, from where the wall meets the floor. */
type Painter = (easel: Easel) => void;

interface Parts extends Omit<Venue, 'paintWall'> {
  readonly wall: Painter;
  /** Over the board on a tall screen, and beside it on a wide one. */
  readonly centrepiece?: Painter;
  /** What stands before the centrepiece. */
  readonly front?: Painter;
}

const venue = ({ wall, centrepiece, front, ...rest }: Parts): Venue => ({
  ...rest,
  paintWall(reach) {
    const texture = paintedTexture(1024, 100, (pen) => {
      pen.transform(1 / reach, 0, 0, 1, 0, 100);
      const easel = new Easel(pen, 100 * reach);
      wall(easel);
      easel.at(reach > 1 ? 114 : 0, 0, () => centrepiece?.(easel));
      front?.(easel);
    });
    // The backdrop's shader blends it as it was painted.
    const raw = { colorSpace: NoColorSpace, premultiplyAlpha: true, generateMipmaps: false, minFilter: LinearFilter };
    return Object.assign(texture, raw);
  },
});

const velvetRope = venue({
  floor: ['sand', 0x500c30, 0x78103c],
  wall(easel) {
    sky(easel, '#140828', '#401850');
    for (let y = -192; y < 0; y += 8) easel.row(y % 16 ? 9 : 0, y, 18, () => easel.box(0, 0, 17, 7, '#ff80c014', 1));
  },
  centrepiece(easel) {
    easel.box(0, -44, 44, 44, easel.fade(-44, 0, '#c040c0', '#ffb0d0'));
    easel.line('M-22 0V-44H22V0M0-44V0', '#ffd060', 1.8);
    easel.box(0, -62, 76, 18, '#a01848', 4);
    for (let x = -32; x <= 32; x += 8) bulb(easel, x, -53);
  },
  front: (easel) =>
    easel.row(20, 0, 40, () => {
      easel.line('M0-22Q20-2 40-22', '#f02858', 3);
      easel.line('M0-23V-1M-4-1H4', '#ffd060', 2.4);
      easel.disc(0, -25, 3, '#ffe890');
    }),
});

const iceBar = venue({
  floor: ['chequers', 0x104080, 0x3080c0],
  wall(easel) {
    sky(easel, '#081c58', '#1870b8', '#58d0f0');
    easel.row(0, -32, 13, (index) => bottle(easel, BRIGHTS[index % 6]));
    easel.band(-32, 2, '#e0fcff');
    for (const y of [-22, -11]) {
      easel.row(y, y, 22, () => {
        easel.box(0, 0, 21, 10.4, easel.fade(0, 11, '#b0e4ff', '#3890d8'), 2);
        easel.line('M-7 6-3 2', '#fff', 1);
      });
    }
    easel.row(0, -78, 7, () =>
      easel.fill(`M-4.5 0 0 ${easel.between(12, 30)} 4.5 0z`, easel.fade(0, 22, '#78c8f000', '#a8e4ff', '#fff')),
    );
  },
});

const danceFloor = venue({
  floor: ['chequers', 0x180840, 0x6018a0],
  mirrorBall: true,
  wall(easel) {
    sky(easel, '#0c0428', '#301068');
    for (let arch = 0; arch < 15; arch++) {
      const radius = 30 + arch * 13;
      neon(easel, `M${-radius} 0a${radius} ${20 + radius * 0.6} 0 0 1 ${2 * radius} 0`, BRIGHTS[arch % 6]);
    }
    easel.band(-200, 150, easel.fade(-85, -50, '#0c0428', '#0c042800'));
  },
  front: (easel) => crowd(easel, '#10042c'),
});

const backstage = venue({
  floor: ['planks', 0x281430, 0x402440],
  wall(easel) {
    easel.row(0, -200, 14, () => {
      for (const [width, color] of [
        [14.5, '#480c30'],
        [10, '#701438'],
        [4, '#902044'],
      ] as const)
        easel.box(0, 0, width, 200, color);
    });
    sky(easel, '#14041ce0', '#14041c00');
    easel.row(0, -68, 12, () => easel.line('M0 0H12L6 7zM0 7H12', '#9088b8', 1));
  },
  centrepiece(easel) {
    easel.box(0, -54, 60, 42, '#382048', 5);
    easel.box(0, -46, 44, 32, easel.fade(-46, -14, '#d8e8ff', '#7870b8'), 2);
    easel.line('M-14-26 0-41M-8-22 8-39', '#fff9', 1.6);
    easel.pair(() => {
      for (const y of [-50, -39, -28, -17]) bulb(easel, 26, y);
      for (const x of [5, 15.5]) bulb(easel, x, -50);
    });
    easel.box(0, -12, 76, 12, '#a86890', 2);
  },
});

const rooftopFinale = venue({
  floor: ['chequers', 0x1c1848, 0x383070],
  wall(easel) {
    sky(easel, '#0c0c40', '#402888', '#f06898');
    easel.stars(-200, -40, 0.7);
    easel.row(0, 0, 13, () => easel.box(0, easel.between(-52, -22), 13.4, 60, '#583090'));
    easel.row(0, 0, 19, () => {
      const top = easel.between(-44, -16);
      easel.box(0, top, 16, 60, '#1c1450');
      for (let y = top + 3; y < 0; y += 5) {
        for (const x of [-4.5, 0, 4.5]) easel.box(x, y, 2.2, 2.6, easel.pick(['#ffd870', '#382878']));
      }
    });
    garland(easel, -70, 8, () => bulb(easel, 0, 2));
  },
});

const buffetLine = venue({
  floor: ['chequers', 0x401838, 0x884058],
  wall(easel) {
    sky(easel, '#280c38', '#882858', '#e87860');
    easel.row(0, -200, 20, () => easel.box(0, 0, 10, 200, '#ffffff10'));
    bunting(easel, -74);
    easel.row(0, -15, 42, () => {
      easel.fill('M-12-1a12 12 0 0 1 24 0z', easel.fade(-13, 0, '#fff', '#8890b8'));
      easel.disc(0, -14, 1.8, '#fff');
      easel.box(0, -1.6, 29, 1.6, '#e0e4f8', 1);
    });
  },
  centrepiece(easel) {
    for (const tier of [0, 1, 2]) {
      const [y, width] = [-27 - tier * 12, 42 - tier * 12];
      easel.box(0, y, width, 12, '#ff90b8', 2);
      for (let x = 3 - width / 2; x < width / 2; x += 6) easel.box(x, y, 6.2, 5.5, '#fff8f0', 2.6);
    }
    easel.disc(0, -54, 3.2, '#f01840');
  },
  front(easel) {
    easel.band(-15, 15, easel.fade(-15, 0, '#fff4f0', '#d098b0'));
    easel.row(0, -15, 16, () => easel.fill('M-8 0a8 7 0 0 0 16 0z', '#f04870'));
  },
});

const balloonRoom = venue({
  floor: ['chequers', 0x381468, 0x7030a0],
  wall(easel) {
    sky(easel, '#200c50', '#6828a0', '#d058b8');
    easel.scatter(-130, -10, 8, () => easel.at(0, 0, () => balloon(easel, easel.pick(BRIGHTS)), 0.6));
    sky(easel, '#200c50f0', '#6828a080', '#d058b860');
    easel.row(0, 0, 15, (index) => {
      const y = (index % 2 ? -50 : -26) + easel.between(-6, 6);
      easel.at(0, y, () => balloon(easel, BRIGHTS[index % 6]), 1, easel.between(-0.2, 0.2));
    });
  },
});

const poolParty = venue({
  floor: ['water', 0x0850a0, 0x10a0c8],
  wall(easel) {
    sky(easel, '#102878', '#2888e0', '#a0f0f0');
    palms(easel, '#107860');
    easel.row(0, -5, 12, () => easel.box(0, 0, 11.4, 5, '#f0f8ff', 1));
  },
  centrepiece(easel) {
    easel.line('M0-5V-50', '#fff', 1.4);
    easel.at(0, -42, () => awning(easel, 58, 2, 16, '#ff8830'));
    easel.box(4, -13, 40, 13, easel.fade(-13, 0, '#ff90c0', '#f04890'), 7);
    easel.line('M-12-9C-24-14-10-26-17-30', '#ff80b8', 5);
    easel.fill('M-19-33Q-28-31-26-24L-19-28z', '#fff0e0');
    easel.disc(-18, -30.5, 3.6, '#ff80b8');
    easel.disc(-18.6, -31, 0.8, '#200830');
  },
});

const rollerRink = venue({
  floor: ['planks', 0x603050, 0x905058],
  wall(easel) {
    sky(easel, '#100830', '#281060');
    for (const [stripe, color] of ['#ff4890', '#ff8830', '#ffd030', '#30d8f0'].entries()) {
      easel.row(0, stripe * 4.4 - 19, 100, () => easel.line('M-50-6C-25-6-25 3 0 3S25-6 50-6', color, 3.6));
    }
    easel.scatter(-66, -34, 26, () =>
      easel.at(0, 0, () => neon(easel, 'M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2z', '#b868ff'), 0.6),
    );
  },
  centrepiece(easel) {
    neon(easel, 'M-16-62H2V-48Q4-43 14-41 22-39 21-32H-17zM-3-56H2M-3-50H2', '#ff4890');
    neon(
      easel,
      'M-14-25a1 1 0 0 0 10 0 1 1 0 0 0-10 0M8-25a1 1 0 0 0 10 0 1 1 0 0 0-10 0M-24-54H-38M-24-46H-44M-24-38H-36',
      '#30d8f0',
    );
  },
});

const beachBonfire = venue({
  floor: ['sand', 0x704038, 0xa86c48],
  wall(easel) {
    sky(easel, '#100c40', '#502070', '#f07858');
    easel.stars(-200, -45, 0.7);
    sea(easel, 17, '#383890', '#182058');
    palms(easel, '#180c30');
  },
  centrepiece(easel) {
    easel.glow(0, -20, 58, '#ff9030');
    for (const [size, color] of [
      [1, '#f84820'],
      [0.72, '#ffa020'],
      [0.42, '#fff0a0'],
    ] as const) {
      easel.at(
        0,
        -7,
        () => easel.fill('M0 0C-24 0-21-20-14-31L-10-22Q-11-40 2-54 2-40 10-30L14-37C22-22 24 0 0 0', color),
        size,
      );
    }
    easel.pair(() => easel.line('M-20-2 16-10', '#582818', 5));
  },
});

const nightMarket = venue({
  floor: ['chequers', 0x201430, 0x483040],
  wall(easel) {
    sky(easel, '#0c0828', '#381848');
    easel.row(0, 0, 46, (index) => {
      easel.box(0, -32, 38, 32, easel.fade(-32, -10, '#ffe098', '#c86830'));
      for (let x = -15; x < 16; x += 5) easel.disc(x, -13, 2.8, BRIGHTS[(index + (x > 0 ? 3 : 0)) % 6]);
      easel.box(0, -12, 41, 12, '#683020');
      easel.at(0, -32, () => awning(easel, 44, 34, 11, ['#e83048', '#18a090'][index % 2]));
    });
    garland(easel, -74, 5, () => {
      easel.glow(0, 7, 15, '#ff6030');
      easel.box(0, 1, 4.5, 12, '#ffd060');
      easel.disc(0, 7, 6.4, '#f83830', 5);
      easel.disc(0, 7, 2.8, '#ff9858', 5);
    });
  },
});

const carnivalParade = venue({
  floor: ['chequers', 0x28104c, 0x882060],
  wall(easel) {
    sky(easel, '#141050', '#6828a0', '#ff80a0');
    easel.scatter(-110, 0, 2, () =>
      easel.at(0, 0, () => easel.box(0, 0, 1.6, 3, easel.pick(BRIGHTS)), 1, easel.between(0, 3)),
    );
    easel.row(50, 0, 100, () => {
      easel.box(0, -22, 38, 22, '#ffd8c8');
      easel.fill('M-8 0 0-19 8 0z', '#481048');
      easel.line('M0-42V-50l6 2-6 2', '#ffd030', 1);
      easel.at(0, -22, () => awning(easel, 44, 1, 21, '#f02858'));
    });
  },
  centrepiece(easel) {
    easel.line('M-14 0 0-36 14 0', '#fff0e8', 2);
    easel.at(0, -36, () => {
      easel.ring(25, '#ffe890', 1.4);
      easel.ring(15, '#ffe890', 0.7);
      easel.around(12, (car) => {
        easel.line('M0 0V25', '#fff0e8', 0.7);
        easel.disc(0, 26, 3.8, BRIGHTS[car % 6]);
      });
      bulb(easel);
    });
  },
});

const yachtDeck = venue({
  floor: ['planks', 0x583830, 0x885838],
  wall(easel) {
    sky(easel, '#102060', '#3070d0', '#d0f0ff');
    sea(easel, 30, '#38a0e0', '#1048a0');
    easel.row(44, -29, 94, () => easel.fill('M0-22V-4H11zM-1.5-18V-4H-9zM-10-3H12L8 1H-7z', '#fff'));
    bunting(easel, -76);
    easel.row(0, 0, 25, () => easel.line('M0 0V-22H25M0-11H25', '#fff', 1.6));
  },
  centrepiece: (easel) =>
    easel.at(0, -20, () => {
      easel.ring(12, '#fff', 7);
      easel.around(4, () => easel.fill('M-3-8-5.5-14.6Q0-16.6 5.5-14.6L3-8Q0-9-3-8', '#f83838'));
    }),
});

const sunriseFestival = venue({
  floor: ['sand', 0x702c58, 0x984860],
  wall: (easel) => sky(easel, '#281868', '#d84890', '#ffb050'),
  centrepiece: (easel) =>
    easel.at(0, -14, () => {
      easel.around(18, () => easel.fill('M0 0-14-150H14z', easel.fade(-150, 0, '#fff0b000', '#fff0b050')));
      easel.glow(0, 0, 72, '#ffe080');
      easel.disc(0, 0, 32, easel.fade(-32, 14, '#fffce0', '#ffc840'));
    }),
  front(easel) {
    easel.row(46, 0, 92, (index) => {
      easel.line('M0 0V-60', '#401858', 1);
      easel.fill('M0-60Q8-62 17-55 8-54 0-49z', BRIGHTS[(index * 2) % 6]);
    });
    crowd(easel, '#401858');
  },
});

/** For the second chapter and on. */
export const scenery: readonly Venue[] = [
  velvetRope,
  iceBar,
  danceFloor,
  backstage,
  rooftopFinale,
  buffetLine,
  balloonRoom,
  poolParty,
  rollerRink,
  beachBonfire,
  nightMarket,
  carnivalParade,
  yachtDeck,
  sunriseFestival,
];
