import { findProgram } from './programs';

/** The Chromium named by `CHROMIUM`, else the one on the PATH. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM || findProgram('chromium', 'chromium-browser');
}

const UNWANTED_FEATURES = [
  // Each new context would load the address bar's two pop-ups and start a spare renderer: a third of a page's cost.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last list, so these repeat those of Playwright's that a test could notice.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
  // These too, which would use the network.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

export const chromiumArgs: string[] = [
  // WebGL with no graphics card.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // The tests need nothing from the network.
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${UNWANTED_FEATURES}`,
];
