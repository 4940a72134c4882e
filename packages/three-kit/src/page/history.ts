import { effect } from '@preact/signals';
import type { Screens } from './screens';

/** How many entries the page has added below this one. A new fragment's entry has none yet. */
const depthOfEntry = (): number | undefined => history.state?.puzzleDialogs;

const entryAt = (depth: number): unknown => ({ ...history.state, puzzleDialogs: depth });

/** An address that was set on a dialog's entry, and is owed to the entries below it. */
let owedAddress: string | undefined;

/** Changes the address for good, even if a dialog is open and its history entry will be left. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, '', address);
  owedAddress = depthOfEntry() ? address : undefined;
}

/**
 * Makes the browser's Back close the top dialog. Each dialog has a history entry of its own, because browsers skip
 * an entry that a page adds again without a gesture.
 */
export function closeDialogsOnBack(screens: Screens, lifetime: AbortSignal): void {
  let depth = depthOfEntry() ?? 0;
  /** The page has asked to go back, and the browser has not yet done it. */
  let returning = false;
  history.replaceState(entryAt(depth), '');
  if (depth) owedAddress = location.href;

  const matchEntries = (): void => {
    if (returning) return;
    while (depth < screens.count) history.pushState(entryAt(++depth), '');
    returning = depth > screens.count;
    if (returning) history.go(screens.count - depth);
  };

  const arrive = (): void => {
    const [wasReturning, reached] = [returning, depthOfEntry()];
    returning = false;
    if (reached === undefined) {
      history.replaceState(entryAt(++depth), '');
      return;
    }
    if (reached < depth && owedAddress) replaceAddress(owedAddress);
    depth = reached;
    if (wasReturning) matchEntries();
    else if (depth < screens.count) screens.close();
  };

  addEventListener('popstate', arrive, { signal: lifetime });
  // Once a run of changes is over, so that one dialog giving way to another costs no trip through the history.
  const stop = effect(() => {
    screens.count;
    queueMicrotask(matchEntries);
  });
  lifetime.addEventListener('abort', stop);
}
