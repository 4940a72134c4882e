import { type ReadonlySignal, signal } from '@preact/signals';

/** Chromium's offer to install the page. It can be used once. */
export interface InstallOffer {
  prompt(): Promise<unknown>;
}

/** The browser makes its offer soon after the page loads, long before the dialog that uses it is downloaded. */
export function watchInstallOffer(lifetime: AbortSignal): ReadonlySignal<InstallOffer | undefined> {
  const offer = signal<InstallOffer | undefined>(undefined);
  const keep = (event: Event): void => {
    const prompt = (): Promise<unknown> => {
      offer.value = undefined;
      return (event as Event & InstallOffer).prompt();
    };
    offer.value = { prompt };
  };
  addEventListener('beforeinstallprompt', keep, { signal: lifetime });
  return offer;
}
