import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where geckodriver is installed if the machine has none. */
export const GECKODRIVER_PREFIX: string = fileURLToPath(new URL('../node_modules/.cache/geckodriver', import.meta.url));

/** The path of the first of these programs that is installed. */
export function findProgram(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), join(GECKODRIVER_PREFIX, 'bin')];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}
