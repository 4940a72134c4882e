import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CustomBot } from '../bots/bot';
import { BOT_NAMES, type BotName } from '../bots/create-bot';
import type { Available } from '../config/read-level';
import { conveyor, countdown, cupboard, seal } from '../mechanics/index';

/** A file, or a package that the working directory can find. */
async function load(flag: string, name: string): Promise<Record<string, unknown>> {
  try {
    const file = existsSync(name) ? name : createRequire(resolve('index.js')).resolve(name);
    return await import(pathToFileURL(file).href);
  } catch (error) {
    throw new Error(`cannot load ${flag} ${name}: ${(error as Error).message.split('\n')[0]}`);
  }
}

/** The plug-ins of the modules that `--rules` names, and then those that the package ships. */
export async function loadMechanics(modules: readonly string[] = []): Promise<Available> {
  const lists = modules.map(async (name): Promise<Available> => {
    const module = await load('--rules', name);
    const rules = (module.rules ?? module.default ?? module) as { mechanics?: Available } | null;
    if (Array.isArray(rules?.mechanics)) return rules.mechanics;
    throw new Error(`--rules ${name} must export "rules", made by createRules({ mechanics })`);
  });
  return [...(await Promise.all(lists)).flat(), conveyor, countdown, cupboard, seal];
}

export const isBotFile = (name: string): boolean => /\.[cm]?[jt]s$/.test(name);

/** One of our bots by its name, or the default export of a file. */
export async function loadBot(name: string): Promise<BotName | CustomBot> {
  const own = BOT_NAMES.find((each) => each === name);
  const bot = own ?? (await load('--bot', name)).default;
  if (own || typeof bot === 'function') return bot as BotName | CustomBot;
  throw new Error(`--bot ${name} must export a function as its default`);
}
