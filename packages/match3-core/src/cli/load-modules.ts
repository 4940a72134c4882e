import { loadBot as loadAnyBot, loadModule } from '@puzzle/engine/pack-cli';
import type { CustomBot } from '../bots/bot';
import { BOT_NAMES, type BotName } from '../bots/create-bot';
import type { Available } from '../config/read-level';
import { conveyor, countdown, cupboard, seal } from '../mechanics/index';

/** The plug-ins of the modules that `--rules` names, and then those that the package ships. */
export async function loadMechanics(modules: readonly string[] = []): Promise<Available> {
  const lists = modules.map(async (name): Promise<Available> => {
    const module = await loadModule('--rules', name);
    const rules = (module.rules ?? module.default ?? module) as { mechanics?: Available } | null;
    if (Array.isArray(rules?.mechanics)) return rules.mechanics;
    throw new Error(`--rules ${name} must export "rules", made by createRules({ mechanics })`);
  });
  return [...(await Promise.all(lists)).flat(), conveyor, countdown, cupboard, seal];
}

export const loadBot = (name: string): Promise<BotName | CustomBot> => loadAnyBot(name, BOT_NAMES);
