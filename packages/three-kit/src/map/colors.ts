/** Colours here are `#rrggbb`. */
function channelsOf(color: string): number[] {
  const bits = Number.parseInt(color.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

// The leading 1 keeps the zeros after it.
const colorOf = (channels: readonly number[]): string =>
  `#${channels
    .reduce((bits, value) => bits * 256 + Math.round(Math.min(255, value)), 1)
    .toString(16)
    .slice(1)}`;

export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colorOf(channelsOf(from).map((value, index) => value + (target[index] - value) * share));
}

/** Light is warm and shade is violet, which keeps a colour rich where white and black would make it chalky or muddy. */
export const lighter = (color: string, share: number): string =>
  mix(colorOf(channelsOf(color).map((value) => value * (1 + share * 0.7))), '#fffbe8', share * 0.7);

export const darker = (color: string, share: number): string =>
  mix(
    color,
    colorOf(channelsOf(color).map((value, index) => value * [0.26, 0.1, 0.3][index] + [6, 2, 22][index])),
    share,
  );

/** The colour as it looks with the lamps out. */
export function atDusk(color: string, share: number): string {
  const [red, green, blue] = channelsOf(color);
  return mix(color, colorOf([red * 0.2 + 6, green * 0.22 + 4, blue * 0.45 + 36]), share);
}
