import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { GRADE_SIZE, gradeLevelId } from '../grades/grade-ids';
import { GradeProgress } from '../grades/grade-progress';
import { chapterOf, readLevels } from '../play/levels';
import { isPerfect } from '../play/stars';
import type { View } from '../ui/view';

/** The campaign or a grade, and the player's progress in it. Levels count from 0. */
export interface District {
  readonly name: string;
  /** The chapter that a level is in, as the board counts them, and its name. */
  placeOf(level: number): { readonly chapter: number; readonly name: string };
  readonly size: number;
  readonly won: number;
  readonly starsWon: number;
  /** The first level that is still to be won. */
  readonly next: number;
  /** The level on the board, if it is in this district. */
  readonly playing?: number;
  idOf(level: number): string;
  stars(level: number): number;
  bestMoves(level: number): number;
  isOpen(level: number): boolean;
  isPerfect?(level: number): boolean;
}

function campaignOf({ app, theme }: View): District {
  const { campaign, kit, index } = app;
  const levels = readLevels(theme.levels);
  const bestOf = (level: number): { score: number; aids: readonly string[] } =>
    kit.progress.best(levels[level].id)?.game ?? { score: 0, aids: [] };
  return {
    name: t`Campaign`,
    placeOf(level) {
      const chapter = chapterOf(theme, level);
      return { chapter, name: translate(theme.chapters[chapter].name) };
    },
    size: levels.length,
    won: levels.length - campaign.unwon.length,
    starsWon: campaign.totalStars,
    next: campaign.next(),
    playing: index < 0 ? undefined : index,
    idOf: (level) => levels[level].id,
    stars: (level) => campaign.stars(level),
    bestMoves: (level) => bestOf(level).score,
    isOpen: (level) => campaign.isOpen(level),
    isPerfect: (level) => isPerfect(bestOf(level).score, levels[level].optimum, bestOf(level).aids),
  };
}

function gradeOf({ app, theme }: View, grade: number): District {
  const wins = new GradeProgress(app.kit.progress);
  const { name, place } = theme.grades[grade];
  return {
    name: translate(name),
    placeOf: () => ({ chapter: theme.chapters.length + grade, name: translate(place) }),
    size: GRADE_SIZE,
    won: wins.wonIn(grade),
    starsWon: wins.starsIn(grade),
    next: wins.next(grade),
    playing: app.deal.grade === grade ? app.deal.indexInGrade : undefined,
    idOf: (level) => gradeLevelId(grade, level),
    stars: (level) => wins.stars(grade, level),
    bestMoves: (level) => wins.bestMoves(grade, level) ?? 0,
    isOpen: (level) => wins.isOpen(grade, level),
  };
}

/** The campaign, and then each grade. */
export const districtsOf = (view: View): District[] => [
  campaignOf(view),
  ...view.theme.grades.map((_, grade) => gradeOf(view, grade)),
];

export const totalStars = (districts: readonly District[]): { earned: number; of: number } => ({
  earned: districts.reduce((sum, { starsWon }) => sum + starsWon, 0),
  of: districts.reduce((sum, { size }) => sum + 3 * size, 0),
});

/** Where the player is in a district. A link may have opened a level that is locked here. */
export const placeIn = ({ playing, next, isOpen }: District): number =>
  playing !== undefined && isOpen(playing) ? playing : next;

/** The open level nearest to `stride` levels on from `from`, on that side of it. If there is none, it is `from`. */
export function levelAfter({ size, isOpen }: Pick<District, 'size' | 'isOpen'>, from: number, stride: number): number {
  const goal = Math.max(0, Math.min(size - 1, from + stride));
  const beyond = [...Array(size).keys()].filter((level) => (level - from) * stride > 0 && isOpen(level));
  return beyond.sort((a, b) => Math.abs(a - goal) - Math.abs(b - goal))[0] ?? from;
}

/** The name of a district's screen. */
export const districtScreen = (district: number): string => `district-${district}`;
