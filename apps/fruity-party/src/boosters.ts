import { msg } from '@lingui/core/macro';
import type { BoosterLooks } from '@puzzle/match3-view';
import hammer from './booster-art/hammer.svg?inline';
import moves from './booster-art/moves.svg?inline';
import shuffle from './booster-art/shuffle.svg?inline';
import swap from './booster-art/swap.svg?inline';

export const boosterLooks: BoosterLooks = {
  hammer: { name: msg`Squeaky mallet`, picture: hammer },
  swap: { name: msg`Bendy straws`, picture: swap },
  shuffle: { name: msg`Cocktail shaker`, picture: shuffle },
  moves: { name: msg`Encore ticket`, picture: moves },
};
