import { plural, t } from '@lingui/core/macro';
import { cells } from '@puzzle/match3-core';
import { type Tip, translate } from '@puzzle/three-kit';
import { formatNumber, type Lesson } from '@puzzle/three-kit/ui';
import type { Arrival } from '../board/board-state';
import { goalThing, plugInsOf, subjectOf, type Thing, thingOf, thingsOn } from '../board/things';
import type { Pictures } from '../picture/pictures';
import type { GoalProgress, Piece, Place, State } from '../rules-types';
import type { Match3Kit, Subject, Theme } from '../theme';
import { describeCell, goalName, nameOf } from './speech';

/** What a goal or a cell is. It can be shown as a tip. */
export interface Explanation extends Tip {
  readonly name: string;
  readonly text: string;
  readonly picture: () => string;
}

/** The lesson that a thing needs, in a level whose specials are tapped or matched. */
export const lessonFor = (thing: Thing, isTapped: boolean): Subject =>
  isTapped && thing.kind === 'clearer' ? 'tap-clearer' : subjectOf(thing);

const moreToCome = (name: string, { left }: Arrival): string =>
  plural(left, {
    one: `${name}: # more will drop in under the round signs.`,
    other: `${name}: # more will drop in under the round signs.`,
  });

/** What the player is told of each mechanic: a tip the first time that it appears, and a line in How to Play. */
export class Lessons {
  constructor(
    private readonly kit: Match3Kit,
    private readonly theme: Theme,
    private readonly pictures: Pictures,
  ) {}

  metSoFar(state: State): Lesson[] {
    const present = this.subjectsIn(state);
    return Object.keys(this.theme.lessons)
      .filter((subject) => present.has(subject) || this.kit.tips.hasSeen(subject))
      .map((subject) => ({
        name: nameOf(this.theme, subject),
        text: this.textOf(subject),
        picture: this.pictureOf(subject),
      }));
  }

  /** The theme's latest lesson comes first, since that is what a level is most likely to be about. */
  tipsFor(state: State): Tip[] {
    const present = this.subjectsIn(state);
    const subjects = Object.keys(this.theme.lessons).filter((subject) => present.has(subject));
    const arrivals = this.coming.map((arrival) => ({
      id: `arrivals-${arrival.kind}`,
      text: moreToCome(nameOf(this.theme, arrival.kind), arrival),
      picture: () => this.pictureOf(arrival.kind),
    }));
    return [...arrivals, ...subjects.reverse().map((subject) => this.tipOn(subject))];
  }

  /** For a piece that appears in play. Its tip names it, since the board has many others that it could be about. */
  meet(piece: Piece): void {
    for (const thing of [thingOf(piece), ...plugInsOf(piece)]) {
      const subject = this.subjectOf(thing);
      if (thing.kind === 'gem' || !this.theme.lessons[subject]) continue;
      const [name, text] = [nameOf(this.theme, subject), this.textOf(subject)];
      this.kit.tips.add({ ...this.tipOn(subject), text: t`${name}. ${text}` });
    }
  }

  explainGoal(goal: GoalProgress): Explanation {
    const { config, isTapped } = this.pictures.boardState;
    const { type } = goal;
    const name = goalName(this.theme, goal, config);
    const count = formatNumber(goal.target);
    const tasks: Record<string, string | undefined> = {
      score: t`Score ${count} points. Long matches and cascades earn more.`,
      color: t`Clear ${count} of these, by matches or by blasts.`,
      made: t`Make ${count} with matches of four or more.`,
      fired: t`Set off ${count}.`,
    };
    const lesson = goal.color ? '' : this.textOf(this.subjectOf(goalThing(goal, isTapped)));
    const later = this.coming.filter(({ kind }) => kind === type).map((arrival) => moreToCome(name, arrival));
    const text = [tasks[type], lesson, ...later].filter(Boolean).join(' ');
    return { name, text, picture: () => this.pictures.ofGoal(goal) };
  }

  /** A hole and a bare cell have nothing to explain. */
  explainCell(place: Place): Explanation | undefined {
    const cell = this.pictures.boardState.at(place);
    const [thing] = thingsOn(cell);
    if (!thing) return undefined;
    const text = this.textOf(this.subjectOf(thing));
    return { name: describeCell(this.theme, cell), text, picture: () => this.pictures.ofThing(thing) };
  }

  private get coming(): Arrival[] {
    return this.pictures.boardState.arrivals.filter(({ left }) => left > 0);
  }

  private subjectOf(thing: Thing): Subject {
    return lessonFor(thing, this.pictures.boardState.isTapped);
  }

  private subjectsIn(state: State): Set<Subject> {
    const things = cells(state).flat().flatMap(thingsOn);
    const subjects = new Set(things.map((thing) => this.subjectOf(thing)));
    return state.nextTurn || state.gravity !== 'down' ? subjects.add('gravity') : subjects;
  }

  private textOf(subject: Subject): string {
    return translate(this.theme.lessons[subject]?.[1] ?? '');
  }

  private pictureOf(subject: Subject): string {
    return this.pictures.of(subject === 'tap-clearer' ? 'clearer' : subject);
  }

  private tipOn(subject: Subject): Tip {
    return { id: subject, text: this.textOf(subject), picture: () => this.pictureOf(subject) };
  }
}
