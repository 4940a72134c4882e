import type { ScreenPoint } from '../stage/stage';

/** One press, from when it lands. Exactly one of `release` and `cancel` ends it. */
export interface Gesture {
  move?(point: ScreenPoint): void;
  release?(point: ScreenPoint): void;
  /** The system took the pointer away, or the layout changed under it. */
  cancel?(): void;
}

export interface PointerHandlers {
  press(point: ScreenPoint): Gesture | undefined;
  /** A mouse with no button down; `undefined` when it leaves. */
  hover?(point: ScreenPoint | undefined): void;
}

const pointOf = ({ clientX, clientY }: PointerEvent): ScreenPoint => ({ x: clientX, y: clientY });

/**
 * Follows one finger, pen or mouse at a time, until `lifetime` ends.
 * Returns a function that cancels the gesture in progress.
 */
export function trackPointer(element: HTMLElement, handlers: PointerHandlers, lifetime?: AbortSignal): () => void {
  const options = { signal: lifetime };
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => unknown,
  ): void => element.addEventListener(type, listener, { ...options, passive: false });
  let held: { readonly id: number; readonly gesture: Gesture } | undefined;

  const letGo = (): Gesture | undefined => {
    const gesture = held?.gesture;
    held = undefined;
    return gesture;
  };
  const cancel = (): void => letGo()?.cancel?.();

  listen('pointerdown', (event) => {
    if (held?.id === event.pointerId) cancel();
    if (held || event.button !== 0) return;
    const gesture = handlers.press(pointOf(event));
    if (!gesture) return;
    held = { id: event.pointerId, gesture };
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  listen('pointermove', (event) => {
    if (event.pointerId === held?.id) held.gesture.move?.(pointOf(event));
    else if (!held && event.pointerType === 'mouse') handlers.hover?.(pointOf(event));
  });
  listen('pointerup', (event) => event.pointerId === held?.id && letGo()?.release?.(pointOf(event)));
  for (const type of ['pointercancel', 'lostpointercapture'] as const) {
    listen(type, (event) => event.pointerId === held?.id && cancel());
  }
  listen('pointerleave', (event) => event.pointerType === 'mouse' && handlers.hover?.(undefined));
  // Even under `touch-action: none`, Chromium makes a flick an unseen fling, and spends the next tap on stopping it.
  listen('touchmove', (event) => event.cancelable && event.preventDefault());
  listen('contextmenu', (event) => event.preventDefault());
  addEventListener('blur', cancel, options);
  matchMedia('(orientation: portrait)').addEventListener('change', cancel, options);
  return cancel;
}
