/** Colours here are `#rrggbb`. */
const channelsOf = (color: string): number[] => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

const colorOf = (channels: readonly number[]): string =>
  `#${channels.map((value) => Math.round(Math.min(255, value)).toString(16).padStart(2, '0')).join('')}`;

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
