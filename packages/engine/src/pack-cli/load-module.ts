import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chosen } from '../cli';

/** A file, or a package that the working directory can find. */
export async function loadModule(flag: string, name: string): Promise<Record<string, unknown>> {
  try {
    const file = existsSync(name) ? name : createRequire(resolve('index.js')).resolve(name);
    return await import(pathToFileURL(file).href);
  } catch (error) {
    throw new Error(`cannot load ${flag} ${name}: ${(error as Error).message.split('\n')[0]}`);
  }
}

const isBotFile = (name: string): boolean => /\.[cm]?[jt]s$/.test(name);

/** The bots that `--bot` lists: some of `names`, and files. */
export const chosenBots = (values: readonly string[], names: readonly string[]): string[] => [
  ...new Set(
    values
      .flatMap((value) => value.split(','))
      .flatMap((word) => (isBotFile(word) ? word : chosen('--bot', [word], names))),
  ),
];

/** One of `names` as it is, or else the default export of that file. */
export async function loadBot<Name extends string, Custom>(
  name: string,
  names: readonly Name[],
): Promise<Name | Custom> {
  const own = names.find((each) => each === name);
  const bot = own ?? (await loadModule('--bot', name)).default;
  if (own || typeof bot === 'function') return bot as Name | Custom;
  throw new Error(`--bot ${name} must export a function as its default`);
}
