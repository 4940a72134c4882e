import type { Easel, Paint } from '@puzzle/match3-view/art/easel';

export const gilt = (easel: Easel, top: number, bottom: number): Paint =>
  easel.fade(top, bottom, '#fff0b0', '#f8c048', '#c07c20');

/** A wall pierced by a row of arches, on columns. `curve` runs from one column's top to the next, 24 further on. */
export function arcade(easel: Easel, curve: string, light: string, shade: string): void {
  easel.row(0, 0, 30, () => {
    easel.fill(`M-15.2-60V2H-12${curve}H15.2V-60z`, easel.fade(-40, 4, shade, light));
    easel.line(`M-12 2${curve}`, '#fff8', 1);
  });
  easel.row(15, 2, 30, () => {
    easel.box(0, 0, 4.6, 170, light);
    easel.box(1.4, 0, 1.8, 170, `${shade}70`);
    easel.box(0, -1, 7.4, 2.4, gilt(easel, -1, 1.4), 1);
  });
}

export function balustrade(easel: Easel, light: string, shade: string): void {
  easel.row(0, 2, 6, () =>
    easel.fill('M-1.3 0Q-.4 2-2 7-2.4 10-1 12H1Q2.4 10 2 7 .4 2 1.3 0z', easel.fade(0, 14, light, shade)),
  );
  easel.band(0, 2.4, easel.fade(0, 2.4, '#fff', light));
  easel.band(13.5, 60, easel.fade(13.5, 34, light, shade));
}

/** Chequers that run toward the middle of the picture. */
export function chequers(easel: Easel, light: string, dark: string): void {
  easel.band(0, 70, light);
  for (let rank = 0; rank < 8; rank++) {
    const [far, near] = [1.22 ** rank, 1.22 ** (rank + 1)];
    for (let x = -112 + (rank % 2) * 8; x < 112; x += 16) {
      easel.fill(`M${x * far} ${far * 14 - 14}h${8 * far}L${(x + 8) * near} ${near * 14 - 14}h${-8 * near}z`, dark);
    }
  }
  easel.band(0, 12, easel.fade(0, 12, '#fff8', '#fff0'));
}

/** Shelves from one height down to another, each of which `stock` fills from its top edge up. */
export function shelves(easel: Easel, top: number, bottom: number, wood: string, stock: (y: number) => void): void {
  for (let y = top; y <= bottom; y += 15) {
    stock(y);
    easel.band(y, 1.6, wood);
    easel.band(y + 1.6, 3, easel.fade(y + 1.6, y + 4.6, '#20104060', '#20104000'));
  }
}

export function books(easel: Easel, y: number): void {
  easel.row(0, y, 2.7, (index) => {
    if (index % 13 === (y & 7)) return;
    const height = easel.between(8, 12);
    easel.box(0, -height, 2.4, height, easel.pick(['#a83048', '#2c6c78', '#38489c', '#c88838', '#6c3888']), 0.4);
    for (const band of [1.4 - height, -2.2]) easel.box(0, band, 2.4, 0.5, '#ffd880');
  });
}

export function china(easel: Easel, y: number): void {
  const [white, blue] = [easel.fade(-10, 2, '#fff', '#d0dcf8'), '#3860c8'];
  easel.row(y % 2 ? 6 : 0, y, 12.5, (index) => {
    const kind = (index + Math.abs(y / 15)) % 3;
    if (kind < 1) {
      easel.at(0, -5.4, () => {
        easel.disc(0, 0, 5.4, '#fff');
        easel.ring(4.5, blue, 0.7);
        easel.around(6, () => easel.disc(0, 1.7, 0.7, blue, 1.2));
      });
    } else if (kind < 2) {
      easel.line('M3-6Q7.5-6 3.5-2M-3-2Q-5-3-6-6.5', white, 1.1);
      easel.disc(0, -4, 4.2, white, 4);
      easel.disc(0, -8.5, 0.9, blue);
      easel.line('M-2.4-7H2.4M-3-3.5q1-2 2 0t2 0 2 0', blue, 0.6);
    } else {
      easel.line('M2.5-4.5Q6-4.5 2-1.5M-4-.4H4', white, 0.8);
      easel.fill('M-3.4-5.5Q-3.4 0 0 0T3.4-5.5z', white);
      easel.line('M-3-4.4H3', blue, 0.7);
    }
  });
}

export function gear(easel: Easel, paint: Paint): void {
  easel.around(12, () => easel.box(0, -11.6, 2.8, 3, paint, 0.6));
  easel.around(6, () => easel.box(0, -8, 1.4, 8, paint));
  easel.ring(8.4, paint, 2.4);
  easel.disc(0, 0, 2.6, paint);
}

export function firework(easel: Easel, color: string): void {
  easel.glow(0, 0, 15, color);
  easel.around(18, (ray) => {
    const length = ray % 2 ? 8 : 11;
    easel.fill(`M0-2L-.45 ${-length}h.9z`, color);
    easel.disc(0, -length - 0.8, 0.55, '#fff');
  });
}

export function chandelier(easel: Easel): void {
  easel.glow(0, -4, 22, '#fff4d0');
  easel.pair(() => {
    easel.line('M0-60V3M0 0C3 6 12 5 12-3M0-2C2 2 6 1 6-5', '#e8a830', 0.9);
    for (const [x, y] of [
      [12, -3],
      [6, -5],
    ]) {
      easel.box(x, y - 3.4, 1.1, 3.4, '#fff');
      easel.disc(x, y - 4.6, 0.7, '#ffc030', 1.3);
      easel.fill(`M${x} ${y + 6}l1 2-1 2-1-2z`, '#fff');
    }
  });
}

/** A mound of round things, such as leaves, coins or snow, each of which `piece` paints. */
export function mound(easel: Easel, width: number, height: number, count: number, piece: () => void): void {
  for (let index = 0; index < count; index++) {
    const share = Math.sqrt(index / count);
    easel.at(easel.between(-width, width) * share, height * (share - 1), piece);
  }
}

export function blossom(easel: Easel, color: string): void {
  easel.around(5, () => easel.disc(0, 1.1, 0.9, color));
  easel.disc(0, 0, 0.6, '#ffd840');
}

export function moon(easel: Easel, radius: number): void {
  easel.glow(0, 0, radius * 3, '#d8ecff');
  easel.disc(0, 0, radius, '#fcfcf0');
  for (const [x, y, size] of [
    [-0.3, -0.35, 0.2],
    [0.4, 0.1, 0.26],
    [-0.25, 0.45, 0.14],
  ]) {
    easel.disc(x * radius, y * radius, size * radius, '#dce4f0');
  }
}
