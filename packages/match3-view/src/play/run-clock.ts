import { computed, effect, signal } from '@preact/signals';
import { Clock } from './clock';
import type { Match3App } from './game';

const TICK_MS = 200;
/** A longer gap is a device that has slept without hiding the page. */
const LONGEST_TICK_MS = 2000;
export const LAST_SECONDS = 10;

/** The timed mode's clock. It starts with the first move, and stops behind a dialog and while the page is hidden. */
export function runClock(app: Match3App): Clock {
  const { kit, session, turns } = app;
  const clock = new Clock(kit.vault);
  const isHidden = signal(document.hidden);
  const isUnderWay = computed(() => app.deal.mode === 'timed' && app.state.status === 'playing' && app.state.moves > 0);
  const isRunning = computed(() => isUnderWay.value && !isHidden.value && !kit.screen);
  const takeUp = (): void => clock.set(session.game.record.seed, app.state.moves);

  function run(): () => void {
    let last = performance.now();
    const tick = (): void => {
      const now = performance.now();
      clock.advance(Math.min(now - last, LONGEST_TICK_MS));
      last = now;
    };
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }

  takeUp();
  session.onOpen(takeUp);
  document.addEventListener('visibilitychange', () => Object.assign(isHidden, { value: document.hidden }), {
    signal: kit.lifetime,
  });
  const stops = [
    effect(() => (isRunning.value ? run() : undefined)),
    clock.seconds.subscribe((seconds) => {
      if (seconds > 0 && seconds <= LAST_SECONDS && isRunning.peek()) kit.sound.play('clock');
    }),
    effect(() => {
      // Later, since a board that is being opened still has the last game's time.
      if (isRunning.value && clock.seconds.value === 0) queueMicrotask(stopIfTimeIsUp);
    }),
  ];
  function stopIfTimeIsUp(): void {
    if (isRunning.peek() && clock.seconds.peek() === 0) turns.playAtOnce({ stop: true });
  }
  kit.lifetime.addEventListener('abort', () => {
    for (const stop of stops) stop();
  });
  return clock;
}
