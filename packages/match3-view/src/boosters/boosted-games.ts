import type { Help } from '@puzzle/three-kit';
import type { Level } from '../play/level';
import type { Action, Config } from '../rules-types';

/** The aid that keeps a game out of the rankings. */
export const BOOSTER_AID = 'boosted';

/** Levels and dailies take boosters. A game that is played for its score, or for nothing, does not. */
export const takesBoosters = ({ custom, mode, config }: Level): boolean =>
  !custom && !mode && Boolean(config.goals?.length && config.moves);

/**
 * A game's config gains each booster as it is used, which changes no deal. A game without boosters therefore keeps
 * its level's own config, and so its place in the level's ranking.
 */
export function helpFor(config: Config, action: Action): Help<Config> | undefined {
  if (!('use' in action)) return undefined;
  const boosters = { ...config.boosters, [action.use]: (config.boosters?.[action.use] ?? 0) + 1 };
  return { aid: BOOSTER_AID, config: { ...config, boosters } };
}
