import type { VNode } from 'preact';
import type { Vector3Like } from 'three';
import { useKit } from './context';

/** A pointing hand that shows a drag between two points of the world, or a tap on one. It blocks nothing. */
export function Hand({ from, to = from }: { from: Vector3Like; to?: Vector3Like }): VNode {
  const { stage } = useKit();
  const start = stage.toScreen(from);
  const end = stage.toScreen(to);
  const style = { left: `${start.x}px`, top: `${start.y}px`, '--travel': `${end.x - start.x}px ${end.y - start.y}px` };
  return (
    <svg class="hand" viewBox="0 0 48 56" style={style} aria-hidden="true">
      <circle cx="17" cy="6" r="10" />
      <path d="M13 31V7a4 4 0 0 1 8 0v14a3.7 3.7 0 0 1 7.4 1.5 3.7 3.7 0 0 1 7.3 2 3.6 3.6 0 0 1 7.2 1.5v10c0 6-2 9-4 12v4H18v-4C13 44 9 38 4.5 32c-2.5-4 2.5-7 5.5-4zM21 21v7m7.4-5.5V29m7.3-4.5V30" />
    </svg>
  );
}
