import { type Cell, cells, type Piece, type State } from '@puzzle/match3-core';
import type { Lesson } from '@puzzle/three-kit/ui';
import type { Pictures } from '../picture/pictures';
import type { Match3Kit, Subject, Theme } from '../theme';

export function subjectOf(piece: Piece): Subject {
  if (piece.type !== 'gem') return piece.type;
  return piece.special === 'column' ? 'row' : (piece.special ?? 'match');
}

const subjectsOn = (cell: Cell): (Subject | false | null | 0)[] => [
  cell.piece && subjectOf(cell.piece),
  cell.tiles && 'tile',
  cell.block && 'block',
  cell.chained && 'chain',
  cell.growth && 'growth',
  cell.treasure !== null && 'treasure',
  cell.teleportTo && 'teleporter',
];

/** Tells the player about each mechanic the first time that it appears, and remembers it for How to Play. */
export class Teacher {
  constructor(
    private readonly kit: Match3Kit,
    private readonly theme: Theme,
    private readonly pictures: Pictures,
  ) {}

  get lessons(): Lesson[] {
    const met = (Object.keys(this.theme.lessons) as Subject[]).filter((subject) =>
      this.kit.progress.peak(`met:${subject}`),
    );
    return met.flatMap((subject) => this.lessonOn(subject) ?? []);
  }

  /** Only one tip fits, so a board with several novelties shows that of the theme's latest lesson. */
  meetBoard(state: State, levelTip: string | undefined): void {
    const present = new Set(cells(state).flat().flatMap(subjectsOn));
    if (state.nextTurn || state.gravity !== 'down') present.add('gravity');
    if (levelTip) this.kit.notices.show({ text: levelTip });
    for (const subject of Object.keys(this.theme.lessons) as Subject[]) if (present.has(subject)) this.meet(subject);
  }

  meet(subject: Subject): void {
    const { progress, notices } = this.kit;
    const lesson = !progress.peak(`met:${subject}`) && this.lessonOn(subject);
    if (!lesson) return;
    progress.reach(`met:${subject}`);
    notices.show(lesson);
  }

  private lessonOn(subject: Subject): Lesson | undefined {
    const words = this.theme.lessons[subject];
    return words && { name: words[0], text: words[1], picture: this.pictures.of(subject) };
  }
}
