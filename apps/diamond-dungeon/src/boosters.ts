import { msg } from '@lingui/core/macro';
import type { BoosterLooks } from '@puzzle/match3-view';
import hammer from './booster-art/hammer.svg?inline';
import moves from './booster-art/moves.svg?inline';
import shuffle from './booster-art/shuffle.svg?inline';
import swap from './booster-art/swap.svg?inline';

export const boosterLooks: BoosterLooks = {
  hammer: { name: msg`Pickaxe`, picture: hammer },
  swap: { name: msg`Trading wisps`, picture: swap },
  shuffle: { name: msg`Whirlwind`, picture: shuffle },
  moves: { name: msg`Vigour potion`, picture: moves },
};
