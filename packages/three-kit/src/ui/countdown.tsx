import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { today } from '../play/daily';
import { Icon } from './icon';

/** Whole seconds until the player's next midnight. A day is 23 or 25 hours long when the clocks change. */
export function secondsToMidnight(): number {
  const now = new Date();
  return Math.ceil((new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()) / 1000);
}

/** Calls `read` as each second begins, and renders again if what it gives has changed. */
function useClock<T>(read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      setValue(read);
      timer = setTimeout(tick, 1000 - (Date.now() % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  }, [read]);
  return value;
}

export const useToday = (): string => useClock(today);

/** The time until the next daily. Each digit has a box of its own, so that nothing shifts from second to second. */
export function Countdown(): VNode {
  const seconds = useClock(secondsToMidnight);
  const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
  return (
    <time class="countdown" role="timer" aria-label={time}>
      {[...time].map((sign, index) => (sign === ':' ? sign : <i key={index}>{sign}</i>))}
    </time>
  );
}

export const NextDaily = (): VNode => (
  <span class="next-daily">
    <Icon name="clock" /> <small>{t`Next daily:`}</small> <Countdown />
  </span>
);
