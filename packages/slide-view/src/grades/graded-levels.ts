import type { Content } from '@puzzle/three-kit';
import { type Level, levelOfEntry } from '../play/levels';
import type { Theme } from '../theme';
import { GRADE_SIZE, type GradePlace, gradeLevelId, placeIn } from './grade-ids';
import { GradeProgress } from './grade-progress';

/** The levels of a theme's grades. A pack is downloaded when one of its levels is first wanted. */
export function gradedLevels({ packs }: Pick<Theme, 'packs'>): NonNullable<Content<Level>['variants']> {
  const files = Object.keys(packs).sort();
  return {
    has: (id) => placeIn(id, files.length) !== undefined,
    async load(id): Promise<Level> {
      const { grade, index } = placeIn(id, files.length) as GradePlace;
      const lines = (await packs[files[grade]]()).split('\n');
      return { ...levelOfEntry(lines[index].trim().split(' ')), id, grade, indexInGrade: index };
    },
    after(id, progress): string {
      const { grade, index } = placeIn(id, files.length) as GradePlace;
      const wins = new GradeProgress(progress);
      const movesUp = index === GRADE_SIZE - 1 && wins.wonIn(grade) === GRADE_SIZE && grade + 1 < files.length;
      return movesUp ? gradeLevelId(grade + 1, wins.next(grade + 1)) : gradeLevelId(grade, wins.next(grade, index));
    },
  };
}
