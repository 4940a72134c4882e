import { createRules } from '@puzzle/match3-core';
import { conveyor, countdown, cupboard, seal } from '@puzzle/match3-core/mechanics';

/** The rules with every plug-in that a game's levels may use, and with the bots and tools. */
export const rules = createRules({ mechanics: [conveyor, countdown, cupboard, seal] });
