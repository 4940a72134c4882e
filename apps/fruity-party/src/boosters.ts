import { msg } from '@lingui/core/macro';
import type { BoosterLooks } from '@puzzle/match3-view';

export const boosterLooks: BoosterLooks = {
  hammer: { name: msg`Hammer`, picture: 'icon.svg' },
  swap: { name: msg`Free swap`, picture: 'icon.svg' },
  shuffle: { name: msg`Shuffle`, picture: 'icon.svg' },
  moves: { name: msg`Five more moves`, picture: 'icon.svg' },
};
