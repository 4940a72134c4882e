import { circle, fromStep, GOLD, lighter, type Part } from '@puzzle/match3-view/map';
import { banner, crown } from './architecture';
import { BANNERS, COURT } from './steps';

const SKINS = ['#ffd0b0', '#c88858', '#f0b890', '#98603c'];
const GOWNS = ['#ff70b0', '#48c0f0', '#ffc838', '#a868f8'];

const face =
  (skin: string): Part =>
  (s) => {
    s.ball(0, 0, 7.5, skin);
    s.flat(circle(-2.8, 0, 1) + circle(2.8, 0, 1), '#301838');
    s.line('M-2 3.2q2 2 4 0', '#b83848', 0.9);
  };

const lady =
  (gown: string, skin: string): Part =>
  (s) => {
    s.shadow(18);
    s.ball(0, -47, 9.5, '#68301c', 11);
    s.line('M-6-38-13-29-17-34M6-38l7 9-6 3', skin, 3);
    s.turned('M0 3Q16 3 21-2Q20-20 4-28L7-40', gown);
    s.flat('M0-26-8 2H8z', '#fff8f0', 0.85);
    s.line('M-18-9q5 5 11 0M7-9q6 5 11 0M-4-28h8', lighter(gown, 0.8), 1.8);
    s.solid('M-17-34-27-41q8-9 15-3z', '#fff0d0');
    s.put(face(skin), 0, -46);
    s.put(crown, 0, -53, 0.22);
  };

export const guard: Part = (s) => {
  s.shadow(12);
  s.line('M13 0V-62', '#8a5030', 1.8);
  s.solid('M13-71l3 9h-6z', '#e0e8ff');
  s.pair(() => s.post(0, -18, 6, 18, '#282878'), 3.5);
  s.pair(() => s.post(0, -37, 5, 17, '#d82040', 2), 10);
  s.post(0, -38, 17, 23, '#e82848', 4);
  s.line('M-7-36 7-22H-7L7-36', '#ffffff', 1.6);
  s.put(face(SKINS[2]), 0, -44);
  s.post(0, -65, 16, 18, '#302058', 6);
  s.ball(0, -55, 2.6, GOLD);
};

const standard =
  (color: string): Part =>
  (s) => {
    s.shadow(9);
    s.turned('M9 0Q2-3 1.5-9L1.5-62L4-65L0-73', GOLD);
    s.put(banner(color), 0, -58, 0.62);
  };

/** The places where standards go up. The court stands at those before them. */
const STANDARDS = [6, 7, 8];

/** Standards, and at the last step the court: ladies in gowns from `first` on, and between them a `companion`. */
export const court =
  (first: number, companion: Part) =>
  (place: number): Part => {
    if (STANDARDS.includes(place)) return fromStep(BANNERS, standard(place % 2 ? '#d82058' : '#7838d8'));
    const guest =
      place % 3 === 0
        ? companion
        : lady(GOWNS[(first + place - Math.floor(place / 3)) % 4], SKINS[(first * 2 + place) % 4]);
    return (s) => {
      if (place < STANDARDS[0] && s.step >= COURT) guest(s);
    };
  };
