import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useKit } from './context';
import { Dialog } from './dialog';
import { Stars } from './stars';

const STAR_GAP_MS = 380;

export interface ResultDialogProps {
  readonly result: 'won' | 'lost';
  readonly title: string;
  /** Left out where a game has no stars. */
  readonly stars?: number;
  readonly class?: string;
  /** What Escape does. A finished board is nothing to go back to. */
  readonly onClose: () => void;
  /** What the player can do next. It is below the rest, or beside it on a low screen, and always in view. */
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The end of a game. Its stars arrive one by one, or all at once at a tap. */
export function ResultDialog({ stars, footer, children, ...props }: ResultDialogProps): VNode {
  const { sound, settings } = useKit();
  const earned = stars ?? 0;
  const [arrived, setArrived] = useState(settings.reducedMotion.peek() ? earned : 0);

  useEffect(() => {
    if (arrived >= earned) return undefined;
    const timer = setTimeout(() => {
      sound.play('star', arrived);
      setArrived(arrived + 1);
    }, STAR_GAP_MS / settings.speed.peek());
    return () => clearTimeout(timer);
  }, [arrived, earned, sound, settings]);

  return (
    <Dialog {...props} class={`result ${props.class ?? ''}`} onPointerDown={() => setArrived(earned)}>
      <div class="summary">
        {stars !== undefined && <Stars count={stars} shown={arrived} />}
        {children}
      </div>
      {footer && <div class="next-steps">{footer}</div>}
    </Dialog>
  );
}

/** A row of labelled figures. */
export const Figures = ({ of }: { of: Record<string, ComponentChildren> }): VNode => (
  <dl class="figures">
    {Object.entries(of).map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
