import { type ReadonlySignal, signal } from '@preact/signals';

const IDLE_AFTER_MS = 30_000;
const SIGNS_OF_USE = ['pointerdown', 'pointermove', 'keydown', 'click', 'wheel', 'visibilitychange'];
/** Where a looping animation rests, as a share of its length. The pointing hand and the hint are in view there. */
const RESTING_POINT = 0.8;

function pauseLoopingAnimations(): Animation[] {
  return document.getAnimations().filter((animation) => {
    const { iterations, duration } = animation.effect?.getComputedTiming() ?? {};
    if (iterations !== Number.POSITIVE_INFINITY) return false;
    animation.pause();
    animation.currentTime = RESTING_POINT * Number(duration);
    return true;
  });
}

/** True while nobody has touched the page for a while. Its looping CSS animations rest meanwhile. */
export function watchIdle(lifetime: AbortSignal): ReadonlySignal<boolean> {
  const idle = signal(false);
  let paused: Animation[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rest = (): void => {
    paused = pauseLoopingAnimations();
    idle.value = true;
  };
  const wake = (): void => {
    // One that the style sheet has since removed must stay removed.
    for (const animation of paused.splice(0)) if (animation.playState === 'paused') animation.play();
    idle.value = false;
    clearTimeout(timer);
    if (!lifetime.aborted) timer = setTimeout(rest, IDLE_AFTER_MS);
  };
  for (const type of SIGNS_OF_USE) addEventListener(type, wake, { capture: true, passive: true, signal: lifetime });
  lifetime.addEventListener('abort', wake);
  wake();
  return idle;
}
