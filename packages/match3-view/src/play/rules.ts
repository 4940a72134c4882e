import { createBoardRules } from '@puzzle/match3-core';
import type { Rules } from '@puzzle/three-kit/rules';
import type { Action, Config, Event, State } from '../rules-types';
import type { Theme } from '../theme';

export type Match3Rules = Rules<Config, State, Action, Event>;

/** The rules with a theme's plug-ins in them. Only a plug-in's own view knows the types of its events. */
export const rulesOf = ({ mechanics = [] }: Pick<Theme, 'mechanics'>): Match3Rules =>
  createBoardRules({ mechanics: mechanics.map(({ rules }) => rules) }) as Match3Rules;
