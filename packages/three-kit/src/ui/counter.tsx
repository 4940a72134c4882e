import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../words/format';
import { useKit } from './context';

const ROLL_MS = 450;

/** A number that rolls to each new value. Its text is always the true value; only the painted digits lag. */
export function Counter({ value, hud }: { value: number; hud?: 'score' | 'moves' }): VNode {
  const still = useKit().settings.reducedMotion.value;
  const [rolled, setRolled] = useState(value);
  const latest = useRef(value);
  latest.current = still || Math.abs(value - rolled) <= 1 ? value : rolled;

  useEffect(() => {
    const from = latest.current;
    const start = performance.now();
    let frame = 0;
    const roll = (): void => {
      const progress = from === value ? 1 : Math.min(1, (performance.now() - start) / ROLL_MS);
      setRolled(Math.round(value + (from - value) * (1 - progress) ** 2));
      if (progress < 1) frame = requestAnimationFrame(roll);
    };
    roll();
    return () => cancelAnimationFrame(frame);
  }, [value]);

  return (
    <b class="counter" data-hud={hud} data-shown={formatNumber(latest.current)}>
      <span class="unseen">{value}</span>
    </b>
  );
}
