import { t } from '@lingui/core/macro';
import { rules } from '@puzzle/slide-core';
import { type GameAppOf, openGame } from '@puzzle/three-kit';
import { GradeProgress } from '../grades/grade-progress';
import { gradedLevels } from '../grades/graded-levels';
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
  const { game, sounds, leaderboard } = theme;
  const levels = readLevels(theme.levels);
  return openGame({
    game,
    sounds,
    rules,
    camera: createCamera(),
    levels: { ids: levels.map(({ id }) => id), load: (index) => levels[index] },
    daily: async (date) => dailyOn((await theme.dailies()).default, date),
    link: boardLink(levels),
    variants: gradedLevels(theme),
    starsFor: ({ state, deal, aids }) => (deal.custom ? undefined : starsFor(state.moves, deal.optimum, aids)),
    keepOwnResult: ({ deal: { grade, indexInGrade = 0 }, state }, stars, progress) =>
      grade === undefined ? undefined : new GradeProgress(progress).keep(grade, indexInGrade, stars, state.moves),
    isWasted: (turn) => turn.reduce((sum, { by }) => sum + by, 0) === 0,
    lastingAids: ['hint'],
    sameTurn: (earlier, later) => earlier.piece === later.piece,
    isWorthKeeping: ({ moves }) => moves > 2,
    community: () => ({ server: leaderboard, unit: t`moves`, scoreInWords: movesInWords, barredAid: 'hint' }),
  });
}
