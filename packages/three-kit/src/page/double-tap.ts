/** The longest gap between the taps of a double tap, and how far apart they may land. */
const GAP_MS = 400;
const SLACK_PX = 30;

const openDialog = (): Element | null => document.querySelector('dialog[open]');

/** Where a tap opens or closes a dialog, drops a second tap, which was not aimed at what is there now. */
export function dropSecondTaps(lifetime: AbortSignal): void {
  let first: { readonly x: number; readonly y: number; readonly dialog: Element | null; time: number } | undefined;
  let dropping = false;
  const options = { capture: true, signal: lifetime };
  const drop = (event: Event): void => {
    event.stopImmediatePropagation();
    event.preventDefault();
  };

  addEventListener(
    'pointerdown',
    (event) => {
      dropping =
        first !== undefined &&
        first.dialog !== openDialog() &&
        event.timeStamp - first.time < GAP_MS &&
        Math.hypot(event.clientX - first.x, event.clientY - first.y) < SLACK_PX;
      if (dropping) drop(event);
    },
    options,
  );
  addEventListener(
    'click',
    (event) => {
      // Keys and screen readers click with no count.
      if (event.detail === 0) return;
      if (dropping) return drop(event);
      const tap = { x: event.clientX, y: event.clientY, dialog: openDialog(), time: performance.now() };
      first = tap;
      // A slow phone may take longer to answer the tap than the finger takes to come down again.
      setTimeout(() => Object.assign(tap, { time: performance.now() }));
    },
    options,
  );
}
