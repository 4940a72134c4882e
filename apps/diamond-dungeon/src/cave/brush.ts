export type Point = readonly [x: number, y: number];

/** An oval of light that fades to its edge. */
export interface Glow {
  readonly at: Point;
  readonly radii: Point;
  readonly color: number;
  readonly opacity: number;
  /** Radians, anticlockwise. */
  readonly turn?: number;
  /** How far it wanders sideways, where it can move. */
  readonly drift?: number;
}

/** What a cave is painted with, back to front. Y is up, and colours are sRGB. */
export interface Brush {
  /** A convex shape. Its first two corners have `color`, and the rest `far`. */
  facet(corners: readonly Point[], color: number, far?: number): void;
  glow(glow: Glow): void;
}

export const channelsOf = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];

export function mix(from: number, to: number, share: number): number {
  const target = channelsOf(to);
  const along = Math.min(1, Math.max(0, share));
  return channelsOf(from).reduce((sum, value, at) => sum * 256 + Math.round(value + (target[at] - value) * along), 0);
}
