import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Notice, outlastsBoard } from '../page/notices';
import { Button } from './button';
import { useKit } from './context';

export interface ToastsProps {
  /** Words of the game's own, shown above any tip. */
  readonly banner?: ComponentChildren;
  /**
   * Anything that changes with each move. The board gives way to a tip at once, but takes the room back only then,
   * so that it does not shift under a finger that is taking aim.
   */
  readonly position?: unknown;
}

function Toast({ notice, role }: { notice: Notice; role?: 'alert' }): VNode {
  const { notices } = useKit();
  const { text, picture, tone = 'tip', action } = notice;
  const act = (): void => {
    action?.onPress();
    notices.remove(notice);
  };
  return (
    <p class={`toast ${tone}`} role={role}>
      {picture && <img src={picture} alt="" />}
      {text}
      {action && <Button label={action.label} onPress={act} />}
    </p>
  );
}

/** Errors and news, for the foot of a dialog, which hides and silences all that is behind it. */
export function DialogToasts(): VNode[] {
  return useKit()
    .notices.shown.value.filter(outlastsBoard)
    .map((notice) => <Toast key={notice.text} notice={notice} role="alert" />);
}

/** Tips and errors, at the foot of the board's space. The board keeps clear of them. */
export function Toasts({ banner, position }: ToastsProps): VNode {
  const { notices, stage, screen } = useKit();
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const toasts = element.current;
    if (!toasts) return undefined;
    let [room, width] = [0, 0];
    const makeRoom = (): void => {
      const holdsRoom = position !== undefined && width === toasts.offsetWidth;
      [room, width] = [Math.max(holdsRoom ? room : 0, toasts.offsetHeight), toasts.offsetWidth];
      stage.keepClear(room);
    };
    const resizes = new ResizeObserver(makeRoom);
    resizes.observe(toasts);
    makeRoom();
    return () => resizes.disconnect();
  }, [stage, position]);

  return (
    <>
      <div ref={element} class="toasts">
        {banner}
        <div role="status">
          {notices.shown.value
            .filter((notice) => !(screen && outlastsBoard(notice)))
            .map((notice) => (
              <Toast key={notice.text} notice={notice} />
            ))}
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {notices.spoken.value}
      </p>
    </>
  );
}
