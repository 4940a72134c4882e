import { keepWords } from '../words/hosted-words';
import { i18n } from '../words/i18n';

/** Long enough that filling the cache does not compete with the first frames. */
const REGISTER_AFTER_MS = 2500;
const TAKE_OVER_MS = 5000;

/** Missing over plain HTTP, and in a sandboxed frame even naming it throws. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** The address of the worker that `<meta name="service-worker" content="sw.js">` names, if there is one. */
export function ownWorker(): string | undefined {
  const path = document.querySelector<HTMLMetaElement>('meta[name=service-worker]')?.content;
  return path ? new URL(path, location.href).href : undefined;
}

/** Lets an update that came during an earlier visit take over, if nobody would notice. */
async function takeUpdate(workers: ServiceWorkerContainer, script: string, lifetime: AbortSignal): Promise<void> {
  let touched = Boolean(location.hash);
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(
      type,
      () => {
        touched = true;
      },
      { once: true, capture: true, signal: lifetime },
    );
  }
  // Each open tab holds this lock, since an update removes files that the old page may yet load.
  const ended = new Promise((end) => lifetime.addEventListener('abort', end));
  await new Promise<void>((held) =>
    navigator.locks.request(script, { mode: 'shared' }, () => {
      held();
      return ended;
    }),
  );
  const { held = [] } = await navigator.locks.query();
  const { waiting } = (await workers.getRegistration()) ?? {};
  if (waiting?.scriptURL !== script || touched || held.filter(({ name }) => name === script).length > 1) return;
  // From here the old files may go at any moment, so no game must begin.
  document.body.inert = true;
  workers.addEventListener('controllerchange', () => touched || location.reload());
  setTimeout(() => Object.assign(document.body, { inert: false }), TAKE_OVER_MS);
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Registers the page's own worker, if it has one. */
export function keepOffline(lifetime: AbortSignal): void {
  const [script, workers] = [ownWorker(), serviceWorkers()];
  if (!script || !workers) return;
  // Where a browser refuses either, the game plays on from the network.
  takeUpdate(workers, script, lifetime).catch(() => undefined);
  const register = async (): Promise<void> => {
    // First, so that a game whose worker is ready has its language too.
    await keepWords(i18n.locale).catch(() => undefined);
    await workers.register(script).catch(() => undefined);
  };
  setTimeout(() => navigator.onLine && register(), REGISTER_AFTER_MS);
}
