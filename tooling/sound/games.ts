import { existsSync, readdirSync } from 'node:fs';

const apps = new URL('../../apps/', import.meta.url);

/** Every app that has a sound bank. */
export const games: string[] = readdirSync(apps).filter((game) =>
  existsSync(new URL(`${game}/src/sound/index.ts`, apps)),
);
