/** How far each key moves along the road, in stops that can take the focus. The road climbs the screen. */
const STRIDES: Readonly<Record<string, number>> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** How many stops a key moves along the road, or 0. Home and End move without limit. */
export const strideOf = (event: KeyboardEvent): number =>
  event.altKey || event.ctrlKey || event.metaKey ? 0 : (STRIDES[event.key] ?? 0);

/** Moves the focus from stop to stop. Page Up and Page Down are left to scroll. */
export function moveAlongRoad(event: KeyboardEvent, map: HTMLElement): void {
  const stride = strideOf(event);
  if (!stride) return;
  event.preventDefault();
  const stops = [...map.querySelectorAll<HTMLElement>('button:enabled')];
  const from = stops.indexOf(event.target as HTMLElement);
  const next = stops[Math.max(0, Math.min(stops.length - 1, from + stride))];
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}
