import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser'];

/** The Chromium named by `CHROMIUM`, else the one on the PATH. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => NAMES.map((name) => join(folder, name))).find((path) => existsSync(path));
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
