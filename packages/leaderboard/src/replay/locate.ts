import { statSync } from 'node:fs';
import { resolve as absolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolve } from 'import-meta-resolve';
import type { RulesModule } from './messages';

/** Finds a module as a script in the working directory would. A worker would look beside its own file. */
export function locate(module: string | URL): RulesModule {
  const name = String(module);
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) return { name, specifier: pathToFileURL(name).href };
  try {
    return { name, specifier: resolve(name, pathToFileURL(absolute('index.js')).href) };
  } catch (error) {
    // It may be one of the cores that this package brings, of which the working directory has an older version or none.
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_MODULE_NOT_FOUND' || code === 'ERR_PACKAGE_PATH_NOT_EXPORTED') return { name, specifier: name };
    throw new Error(`cannot load the rules "${name}": ${(error as Error).message}`);
  }
}
