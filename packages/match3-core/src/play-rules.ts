import type { Result } from '@puzzle/engine';
import { type BoardRules, createBoardRules, type RulesOptions } from './board-rules';
import type { OpenConfig } from './config/config';
import type { Pack } from './pack/pack';
import { parsePackWith } from './pack/parse-pack';
import type { AnyMechanic } from './plug-in/mechanic';

/** All that playing a game needs, with the plug-ins `M`. */
export interface PlayRules<M extends AnyMechanic = never> extends BoardRules<M> {
  parsePack(text: string): Result<Pack<OpenConfig>>;
}

/** The part of `createRules` that a game's page needs. It keeps the bots and the tools out of a bundle. */
export function createPlayRules<M extends AnyMechanic = never>(options?: RulesOptions<M>): PlayRules<M> {
  const rules = createBoardRules(options);
  return { ...rules, parsePack: (text) => parsePackWith(rules.mechanics, text) };
}
