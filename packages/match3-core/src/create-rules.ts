import { ok, type Result, unwrap } from '@puzzle/engine';
import type { Move, Tap } from './action';
import { adopting, type RulesOptions } from './board-rules';
import type { CustomBot, OpenBot } from './bots/bot';
import { type BotName, createBot } from './bots/create-bot';
import { hint } from './bots/hint';
import type { OpenConfig } from './config/config';
import { createPlayRules, type PlayRules } from './play-rules';
import type { AnyMechanic } from './plug-in/mechanic';
import type { OpenState } from './state';
import { type ContractOptions, type ContractReport, checkContractWith } from './tools/check-contract';
import { checkLevelWith } from './tools/check-level';
import type { Problem } from './tools/problem';
import { type SimulateOptions, type Simulation, simulateWith } from './tools/simulate';
import { type TuneOptions, type Tuning, tuneWith } from './tools/tune';

/** The whole API, with the plug-ins `M`. */
export interface OpenRules<M extends AnyMechanic = never> extends PlayRules<M> {
  unwrap<T>(result: Result<T>): T;
  hint(state: OpenState): Move | Tap | undefined;
  createBot(name: BotName, seed?: number): Result<OpenBot>;
  checkLevel(config: OpenConfig): Result<readonly Problem[]>;
  simulate(config: OpenConfig, options?: SimulateOptions<BotName | CustomBot>): Result<Simulation<BotName | 'custom'>>;
  tune(config: OpenConfig, options: TuneOptions): Result<Tuning>;
  /** Plays random games, and fails on the first promise of the rules that a plug-in breaks. */
  checkContract(config: OpenConfig, options?: ContractOptions): Result<ContractReport>;
}

/** Every function of the package, for levels that use these plug-ins. */
export function createRules<M extends AnyMechanic = never>(options?: RulesOptions<M>): OpenRules<M> {
  const rules = createPlayRules(options);
  const { mechanics } = rules;
  return {
    ...rules,
    unwrap,
    hint: adopting(mechanics, hint),
    createBot(name, seed): Result<OpenBot> {
      const bot = createBot(name, seed);
      return bot.ok ? ok(adopting(mechanics, bot.value)) : bot;
    },
    checkLevel: (config) => checkLevelWith(mechanics, config),
    simulate: (config, simulation) => simulateWith(mechanics, config, simulation),
    tune: (config, tuning) => tuneWith(mechanics, config, tuning),
    checkContract: (config, contract) => checkContractWith(mechanics, config, contract),
  };
}
