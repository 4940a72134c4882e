import type { Easel } from '@puzzle/match3-view/art/easel';

export const BRIGHTS = ['#ff4890', '#ffd030', '#30d8f0', '#90e838', '#b868ff', '#ff8830'];

/** Covers the whole wall, in colours that run from overhead down to the floor. */
export const sky = (easel: Easel, ...colors: string[]): void => easel.band(-200, 200, easel.fade(-115, 0, ...colors));

/** A lit tube. */
export function neon(easel: Easel, path: string, color: string): void {
  for (const [width, opacity] of [
    [9, '20'],
    [5, '48'],
    [2.4, 'ff'],
  ] as const)
    easel.line(path, color + opacity, width);
  easel.line(path, '#fffc', 0.8);
}

/** A string that sags right across the wall, with something that `hang` paints at each tie. */
export function garland(easel: Easel, y: number, ties: number, hang: (color: string) => void): void {
  easel.row(0, y, 100, () => {
    easel.line('M0 0Q50 28 100 0', '#ffffff70', 0.6);
    for (let tie = 0; tie < ties; tie++) {
      const along = (tie + 0.5) / ties;
      easel.at(100 * along, 56 * along * (1 - along), () => hang(BRIGHTS[tie % BRIGHTS.length]));
    }
  });
}

export const bunting = (easel: Easel, y: number): void =>
  garland(easel, y, 9, (color) => easel.fill('M-4.5 0H4.5L0 10z', color));

export function bulb(easel: Easel, x = 0, y = 0): void {
  easel.glow(x, y, 6, '#ffd070');
  easel.disc(x, y, 1.6, '#fffbe0');
}

export function palms(easel: Easel, color: string): void {
  easel.row(0, 0, 108, (index) =>
    easel.at(0, 0, () => {
      const lean = index % 2 ? 1 : -1;
      easel.fill(`M51 0Q${52 - lean * 5}-30 ${54 + lean * 6}-56 ${56 - lean * 3}-30 57 0z`, color);
      for (const turn of [-2, -1.3, -0.5, 0.4, 1.2, 2]) {
        const bend = Math.sign(turn);
        const frond = `M0 0Q${-9 * bend}-16 ${7 * bend}-27 ${bend}-14 0 0`;
        easel.at(54 + lean * 6, -55, () => easel.fill(frond, color), 1, turn);
      }
    }),
  );
}

export function sea(easel: Easel, height: number, far: string, near: string): void {
  easel.band(-height, height, easel.fade(-height, 0, far, near));
  easel.scatter(1 - height, 0, 6, () => easel.box(0, 0, easel.between(5, 14), 0.7, '#ffffff60', 1));
}

export function balloon(easel: Easel, color: string): void {
  easel.line('M0 11Q-3 20 0 28T0 46', '#ffffff70', 0.5);
  easel.fill('M0 9-2 13H2z', color);
  easel.disc(0, 0, 9, color, 11);
  easel.disc(0, 0, 9, easel.fade(-4, 11, '#20084000', '#20084070'), 11);
  easel.disc(-3.4, -4.6, 1.7, '#fffb', 2.8);
}

/** A striped roof with a scalloped edge, `width` across its eaves and narrowing to `top`. */
export function awning(easel: Easel, width: number, top: number, height: number, color: string): void {
  const stripes = 7;
  for (let stripe = 0; stripe < stripes; stripe++) {
    const left = stripe / stripes - 0.5;
    const eave = `L${left * width} 0a1 1 0 0 0 ${width / stripes} 0`;
    easel.fill(
      `M${left * top} ${-height}${eave}L${(left + 1 / stripes) * top} ${-height}z`,
      stripe % 2 ? '#fff0e8' : color,
    );
  }
}

export function crowd(easel: Easel, color: string): void {
  easel.row(0, 0, 11, () =>
    easel.at(easel.between(-2, 2), easel.between(-3, 2), () => {
      easel.disc(0, -15, 3.4, color);
      easel.box(0, -11, 10, 16, color, 4);
      easel.line(easel.pick(['M-4-9-7-15-6-24', 'M4-9 7-15 8-23', 'M-4-9-8-22M4-9 8-22']), color, 2);
    }),
  );
}

export function bottle(easel: Easel, color: string): void {
  easel.glow(0, -6, 9, color);
  easel.fill('M-3 0V-8L-1-11V-15H1V-11L3-8V0z', color);
  easel.box(0, -6.5, 6, 3.5, '#fffc');
}
