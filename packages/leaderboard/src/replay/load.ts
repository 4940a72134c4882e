import type { GameState, Rules } from '@puzzle/engine';
import type { RulesModule } from './messages';

const FUNCTIONS = ['replay', 'rankOf', 'configKey'] as const;

/** The part of a core that ranking needs. */
export type Core = Pick<Rules<unknown, GameState, unknown, unknown>, 'RULES' | 'VERSION' | (typeof FUNCTIONS)[number]>;

async function loadCore({ specifier }: RulesModule): Promise<Core> {
  const module = await import(specifier);
  const core: Core = [module.rules, module, module.default].find((each) => typeof each?.RULES === 'string');
  if (!core) throw new Error('it exports no RULES, by name or in an object "rules"');
  if (!Number.isInteger(core.VERSION) || core.VERSION < 1) throw new Error('its VERSION must be a whole number from 1');
  const missing = FUNCTIONS.find((name) => typeof core[name] !== 'function');
  if (missing) throw new Error(`it has no function ${missing}`);
  return core;
}

/** The cores by their `RULES`. */
export async function loadCores(modules: readonly RulesModule[]): Promise<Map<string, Core>> {
  const cores = new Map<string, Core>();
  for (const module of modules) {
    try {
      const core = await loadCore(module);
      if (cores.has(core.RULES)) throw new Error(`an earlier module also has the RULES "${core.RULES}"`);
      cores.set(core.RULES, core);
    } catch (error) {
      throw new Error(`cannot load the rules "${module.name}": ${(error as Error).message}`);
    }
  }
  return cores;
}
