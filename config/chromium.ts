import { findProgram } from './programs';

/** The Chromium named by `CHROMIUM`, else the one on the PATH. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM || findProgram('chromium', 'chromium-browser');
}

export const chromiumArgs: string[] = [
  // WebGL with no graphics card.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // The tests need nothing from the network.
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];
