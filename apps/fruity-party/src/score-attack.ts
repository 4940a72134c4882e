import { msg } from '@lingui/core/macro';
import type { Theme } from '@puzzle/match3-view';

/** Each milestone is further off than the last and pays the same moves, so every run ends. */
export const scoreAttack: NonNullable<Theme['endless']> = {
  id: 'score-attack',
  name: msg`Score Attack`,
  config: {
    colors: 5,
    moves: 20,
    milestones: { first: 1000, growth: 200, moves: 5 },
    specials: { four: 'cross', corner: 'cross', five: 'clearer' },
    scoring: { four: 20, corner: 30, five: 50, special: 30, waveStep: 1 },
  },
};
