import { darker, lighter } from './colors';
import type { Part, Sketch } from './sketch';

type Road = (data: string) => Part;

/** The shadow and the side of a road that stands `height` above the ground. */
function raise(s: Sketch, data: string, color: string, width: number, height: number): void {
  s.put(() => s.line(data, '#12042c', width + 7, 0.22), 2, height + 4);
  s.put(() => s.line(data, darker(color, 0.5), width), 0, height);
}

export const carpet =
  (color: string, edge: string): Road =>
  (data) =>
  (s) => {
    raise(s, data, edge, 50, 2);
    s.line(data, edge, 50);
    s.line(data, darker(color, 0.3), 44);
    s.line(data, color, 40);
    s.line(data, lighter(edge, 0.3), 34, 0.8, '3 4');
    s.line(data, color, 31);
    s.line(data, lighter(color, 0.2), 16, 0.4);
  };

export const paving =
  (color: string, kerb: string): Road =>
  (data) =>
  (s) => {
    raise(s, data, kerb, 54, 6);
    s.line(data, kerb, 54);
    s.line(data, darker(kerb, 0.4), 54, 0.6, '1.2 13');
    s.line(data, darker(color, 0.35), 43);
    s.line(data, color, 40, 1, '20 1.6');
    s.line(data, lighter(color, 0.4), 40, 0.5, '3 18.6');
    s.line(data, darker(color, 0.2), 40, 0.3, '20 44.8');
  };

export const boardwalk =
  (color: string): Road =>
  (data) =>
  (s) => {
    raise(s, data, darker(color, 0.4), 46, 7);
    s.line(data, darker(color, 0.7), 44);
    s.line(data, color, 52, 1, '10 2');
    s.line(data, lighter(color, 0.4), 52, 0.6, '2 10');
    s.line(data, darker(color, 0.3), 52, 0.4, '10 26 10 38');
  };

/** A dark way with edges that light up at the first step. */
export const litWay =
  (color: string, light: string): Road =>
  (data) =>
  (s) => {
    const edges: Part = () => {
      s.line(data, light, 50);
      s.line(data, lighter(light, 0.8), 46);
    };
    raise(s, data, color, 50, 5);
    if (s.step < 1) edges(s);
    else
      s.bright(() => {
        for (const width of [74, 61]) s.line(data, light, width, 0.16);
        edges(s);
      });
    s.line(data, darker(color, 0.3), 43);
    s.line(data, color, 38, 1, '22 2');
    s.line(data, lighter(light, 0.4), 4, 0.9, '0 12');
  };
