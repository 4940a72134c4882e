import { msg } from '@lingui/core/macro';
import type { BoosterLooks } from '@puzzle/match3-view';
import hammer from './booster-art/hammer.svg?inline';
import moves from './booster-art/moves.svg?inline';
import shuffle from './booster-art/shuffle.svg?inline';
import swap from './booster-art/swap.svg?inline';

export const boosterLooks: BoosterLooks = {
  hammer: { name: msg`Gilded mallet`, picture: hammer },
  swap: { name: msg`Silk glove`, picture: swap },
  shuffle: { name: msg`Ribbon twist`, picture: shuffle },
  moves: { name: msg`Royal decree`, picture: moves },
};
