import { cells } from '@puzzle/match3-core';
import { type Tip, translate } from '@puzzle/three-kit';
import type { Lesson } from '@puzzle/three-kit/ui';
import type { Pictures } from '../picture/pictures';
import type { Cell, Piece, State } from '../rules-types';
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

function subjectsIn(state: State): Set<unknown> {
  const subjects = new Set(cells(state).flat().flatMap(subjectsOn));
  return state.nextTurn || state.gravity !== 'down' ? subjects.add('gravity') : subjects;
}

/** What the player is told of each mechanic: a tip the first time that it appears, and a line in How to Play. */
export class Lessons {
  constructor(
    private readonly kit: Match3Kit,
    private readonly theme: Theme,
    private readonly pictures: Pictures,
  ) {}

  metSoFar(state: State): Lesson[] {
    const present = subjectsIn(state);
    return Object.entries(this.theme.lessons)
      .filter(([subject]) => present.has(subject) || this.kit.tips.hasSeen(subject))
      .map(([subject, [name, text]]) => ({
        name: translate(name),
        text: translate(text),
        picture: this.pictures.of(subject as Subject),
      }));
  }

  /** The theme's latest lesson comes first, since that is what a level is most likely to be about. */
  tipsFor(state: State): Tip[] {
    const present = subjectsIn(state);
    const subjects = Object.keys(this.theme.lessons) as Subject[];
    return subjects.reverse().flatMap((subject) => (present.has(subject) && this.tipOn(subject)) || []);
  }

  /** For a piece that appears in play. */
  meet(subject: Subject): void {
    const tip = this.tipOn(subject);
    if (tip) this.kit.tips.add(tip);
  }

  private tipOn(subject: Subject): Tip | undefined {
    const [, text] = this.theme.lessons[subject] ?? [];
    return text ? { id: subject, text, picture: () => this.pictures.of(subject) } : undefined;
  }
}
