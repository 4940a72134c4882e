import {
  arch,
  circle,
  courses,
  darker,
  flame,
  GOLD,
  gem,
  hoard,
  lighter,
  type Part,
  spaced,
  stairs,
} from '@puzzle/match3-view/map';
import { boulder, rubble, waking } from './rock';
import { CRYSTALS, GATE, RUBBLE, TORCHES, TREASURE } from './steps';

export const IRON = '#585880';

type Top = Parameters<typeof arch>[2];

const RUNES = [
  'M0-7V7M0-7l5 4-5 4',
  'M-4 7V-7L4 0-4 3',
  'M0-7 5 0 0 7-5 0z',
  'M-5-7 5 7M5-7-5 7M-5 0H5',
  'M0-7V7M-5-6 0 0 5-6',
];

/** Lines cut in stone, which shine once the crystals are awake. */
export const carved =
  (data: string, color: string, width = 2): Part =>
  (s) => {
    if (s.step < CRYSTALS) return s.line(data, '#181040', width, 0.6);
    s.bright(() => {
      s.line(data, color, width * 3.4, 0.25);
      s.line(data, lighter(color, 0.55), width);
    });
  };

export const rune = (index: number, color: string): Part => carved(RUNES[index % RUNES.length], color, 1.7);

export const runeRing =
  (radius: number, color: string): Part =>
  (s) => {
    let index = 0;
    s.around(Math.round(radius / 5), () => s.put(rune(index++, color), 0, -radius));
  };

export const runeCircle =
  (color: string): Part =>
  (s) =>
    s.lying(() => {
      s.glow(0, 0, 110, color, s.step < CRYSTALS ? 0.15 : 0.5);
      carved(circle(0, 0, 82) + circle(0, 0, 58), color)(s);
      runeRing(70, color)(s);
    });

export const brazier =
  (fire = '#ff8a20', stone = IRON): Part =>
  (s) => {
    s.shadow(12);
    if (s.step >= TORCHES) s.glow(0, 0, 70, fire, 0.5, 30);
    s.turned('M12 0L10-6L5-9L4-34L8-38', stone);
    if (s.step >= TORCHES) s.put(flame(fire), 0, -47, 1.05);
    s.turned('M5-36L14-43L16-52L10-48L0-48', darker(stone, 0.15));
  };

/** A way into the next hall: blocked by rubble, then barred, then open on a lit passage and at last on treasure. */
export const gate =
  (width: number, height: number, stone: string, light: string, top: Top = 'round'): Part =>
  (s) => {
    const opening = arch(width, height, top);
    s.solid(arch(width + 30, height + 17, top), stone);
    s.line(arch(width + 15, height + 8, top), darker(stone, 0.6), 15, 0.6, '1.5 17');
    s.flat(opening, '#0c0628');
    s.within(opening, () => {
      if (s.step < GATE) s.glow(0, -10, width * 0.8, light, 0.2 + s.step * 0.1);
      else
        for (const [index, size] of [1, 0.8, 0.62, 0.46, 0.32].entries())
          s.put(
            () =>
              s.bright(() =>
                s.flat(opening, index < 3 ? darker(light, 0.75 - index * 0.3) : lighter(light, index * 0.4 - 0.8)),
              ),
            0,
            (size - 1) * 22,
            size,
          );
      if (s.step >= TREASURE) s.put(hoard, 0, -2, width / 130);
      s.put(
        () => {
          const bars = `${spaced(Math.round(width / 13), 13)
            .map((x) => `M${x} 0V${-height}`)
            .join('')}${[0.14, 0.4, 0.66].map((share) => `M${-width} ${-height * share}H${width}`).join('')}`;
          s.tube(bars, '#7878a8', 3);
        },
        0,
        s.step < GATE ? 0 : -height * 0.8,
      );
    });
    if (s.step >= GATE) s.glow(0, 16, width * 1.2, light, 0.55, 26);
    s.put(waking(gem(light), light, 0, 40), 0, -height - 9, 0.6);
    s.put(rubble(darker(stone, 0.15)), 0, 2, width / 80);
  };

export const wall =
  (width: number, height: number, stone: string): Part =>
  (s) => {
    s.box(0, -height, width, height, stone, 0);
    courses(width, height, stone, 26)(s);
    s.fade(`M${-width / 2} ${-height}h${width}v24h${-width}z`, '#0c0628', 0.5, 0);
    s.box(0, -height - 6, width + 12, 11, lighter(stone, 0.15), 1);
  };

export const obelisk =
  (stone: string, light: string): Part =>
  (s) => {
    s.shadow(32);
    s.solid('M-20-12-14-116 0-138 14-116 20-12z', stone);
    s.flat('M0-138 14-116 20-12H10L7-114z', darker(stone, 0.5), 0.7);
    for (let index = 0; index < 4; index++) s.put(rune(index, light), -3, -100 + index * 22);
    s.box(0, -14, 56, 15, darker(stone, 0.15));
  };

export const brokenColumn =
  (stone: string): Part =>
  (s) => {
    s.shadow(20);
    s.solid('M-12-6V-50l7 6 6-10 11 14V-6z', stone);
    s.line('M-6-8v-32M1-8v-36M7-8v-30', darker(stone, 0.5), 1.2, 0.6);
    s.box(0, -8, 34, 9, stone);
  };

/** A ring of stone, centred on the origin, with a whirl in it once the crystals are awake. */
export const portal =
  (stone: string, light: string): Part =>
  (s) => {
    s.dot(0, 0, 48, '#140838');
    waking(
      () => {
        if (s.step >= CRYSTALS) s.dot(0, 0, 46, darker(light, 0.35));
        s.around(6, () => s.flat('M0 0C14-6 22-26 4-46C36-30 28 2 0 0', light, s.step < CRYSTALS ? 0.25 : 0.85));
        s.glow(0, 0, 30, '#ffffff', s.step * 0.19);
      },
      light,
      0,
      104,
    )(s);
    s.tube(circle(0, 0, 54), stone, 18);
    s.line(circle(0, 0, 54), darker(stone, 0.6), 18, 0.7, '1.5 29.3');
    runeRing(54, light)(s);
  };

export const standingPortal =
  (stone: string, light: string): Part =>
  (s) => {
    s.put(portal(stone, light), 0, -66, 0.85);
    stairs(96, 2, stone)(s);
  };

/** A lump of masonry that hangs in the air, centred on the origin. */
export const floatingBlock =
  (stone: string, light: string): Part =>
  (s) => {
    s.solid('M0-26 26-14 0-2-26-14z', lighter(stone, 0.3));
    s.solid('M-26-14 0-2V28L-26 15z', stone);
    s.solid('M26-14 0-2V28L26 15z', darker(stone, 0.35));
    s.put(carved('M0-8V8M-5 3 0 8 5 3', light), -13, 6);
  };

export const chain =
  (data: string): Part =>
  (s) => {
    s.line(data, '#181438', 7, 1, '11 3');
    s.line(data, '#9090c0', 4.5, 1, '10 4');
    s.line(data, '#282450', 1.6);
  };

const goblet: Part = (s) => {
  s.shadow(12);
  s.turned('M10 0Q2-3 2-14Q13-16 13-32', GOLD);
  s.dot(0, -32, 12, '#a85810', 1, 3);
  s.put(gem('#f02858'), 0, -23, 0.22);
};

const jewel =
  (color: string): Part =>
  (s) => {
    s.shadow(12);
    s.put(waking(gem(color), color, 0, 44), 0, -11, 0.7, 24);
  };

const coins: Part = (s) => s.put(hoard, 0, 0, 0.42);

const TREASURES = [coins, goblet, jewel('#f83868'), jewel('#48e080'), goblet, coins];

/** What lies about a hall: fallen stones until they are cleared, and at last treasure. */
export const findings =
  (stone: string) =>
  (place: number): Part =>
  (s) => {
    if (place > 7) return;
    if (s.step < RUBBLE) s.put(place % 2 ? boulder(stone) : rubble(stone), 0, 0, place % 2 ? 0.55 : 0.42);
    else if (s.step >= TREASURE) TREASURES[place]?.(s);
  };
