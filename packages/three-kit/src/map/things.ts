import { darker, lighter } from './colors';
import { type Part, spaced } from './sketch';

export const crate =
  (color: string): Part =>
  (s) => {
    s.shadow(22);
    s.solid('M-19-32l7-8h36l-7 8z', lighter(color, 0.2));
    s.solid('M17-32l7-8v32l-7 8z', darker(color, 0.3));
    s.box(-1, -32, 36, 32, color, 1);
    s.flat('M-14-27h26v22h-26z', darker(color, 0.3));
    s.line('M-13-6 11-26', color, 5);
  };

export const tuft =
  (color: string): Part =>
  (s) =>
    s.flat('M-6 0Q-7-6-11-9Q-4-7-2-3Q-2-10 1-14Q3-8 3-3Q6-8 11-9Q7-5 6 0z', color);

/** A string from `-half` to `half` that sags by `sag`, with `count` things hung on it. */
export const garland =
  (half: number, sag: number, count: number, hung: (index: number) => Part): Part =>
  (s) => {
    s.line(`M${-half} 0Q0 ${sag * 2} ${half} 0`, '#2a1848', 1.3);
    for (const [index, x] of spaced(count, (half * 2) / count).entries())
      s.put(hung(index), x, sag * (1 - (x / half) ** 2));
  };
