import { t } from '@lingui/core/macro';
import { rules } from '@puzzle/slide-core';
import { type GameAppOf, openGame } from '@puzzle/three-kit';
import { createCamera } from '../picture/camera';
import type { SoundName } from '../sound/names';
import type { Theme } from '../theme';
import { boardLink } from './board-link';
import { dailyOn, type Level, readLevels } from './levels';
import { movesInWords } from './speech';
import { starsFor } from './stars';

export type SlideApp = GameAppOf<typeof rules, Level, SoundName>;

/** How the kit plays, judges and ranks a sliding-block game. */
export function openSlide(theme: Theme): Promise<SlideApp | undefined> {
  const { game, sounds, words, leaderboard } = theme;
  const levels = readLevels(theme.levels);
  return openGame({
    game,
    sounds,
    words,
    rules,
    camera: createCamera(),
    levels: { ids: levels.map(({ id }) => id), load: (index) => levels[index] },
    daily: async (date) => dailyOn((await theme.dailies()).default, date),
    link: boardLink(levels),
    starsFor: ({ state, deal, aids }) => starsFor(state.moves, deal.optimum, aids),
    sameTurn: (earlier, later) => earlier.piece === later.piece,
    isWorthKeeping: ({ moves }) => moves > 2,
    community: () => ({ server: leaderboard, unit: t`moves`, scoreInWords: movesInWords, barredAid: 'hint' }),
  });
}
