// The limit is there to end a replay that is too much work. Time for which the process was paused,
// or for which the thread waited for a processor, says nothing about the game, so it does not count.
import { readFileSync, readlinkSync } from 'node:fs';

const TICK_MS = 50;

/** How long a thread has run, and how long it has been ready to run but without a processor. */
export interface ThreadTimes {
  readonly ranMs: number;
  readonly waitedMs: number;
}

/** Where Linux keeps the calling thread's times. Other systems have no such file. */
export function ownTimesFile(): string | undefined {
  try {
    return `/proc/${readlinkSync('/proc/thread-self')}/schedstat`;
  } catch {
    return undefined;
  }
}

export function readTimes(file: string | undefined): ThreadTimes {
  try {
    const [ranNs = 0, waitedNs = 0] = file ? readFileSync(file, 'utf8').split(' ').map(Number) : [];
    return { ranMs: ranNs / 1e6, waitedMs: waitedNs / 1e6 };
  } catch {
    // The thread has ended, or the kernel keeps no such times.
    return { ranMs: 0, waitedMs: 0 };
  }
}

/** Calls `onOver` once a thread has had `limitMs`. Gives the function that cancels it. */
export function limitTime(limitMs: number, times: () => ThreadTimes, onOver: () => void): () => void {
  const tickMs = Math.min(TICK_MS, limitMs);
  // A pause of any length is one tick.
  let ticks = 0;
  let start: ThreadTimes | undefined;
  let lastChance: NodeJS.Immediate | undefined;
  const timer = setInterval(() => {
    const now = times();
    // Not read before the first tick, since most replays are over by then.
    start ??= now;
    const unpausedMs = ++ticks * tickMs;
    if (Math.max(unpausedMs - (now.waitedMs - start.waitedMs), now.ranMs - start.ranMs) < limitMs) return;
    clearInterval(timer);
    // Timers run before messages, so after a stall on this thread the reply may already be waiting.
    lastChance = setImmediate(onOver);
  }, tickMs);
  return () => {
    clearInterval(timer);
    clearImmediate(lastChance);
  };
}
