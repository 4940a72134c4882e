import { cells, type State, vehicles } from '@puzzle/slide-core';
import { type Tip, translate } from '@puzzle/three-kit';
import type { Lesson } from '@puzzle/three-kit/ui';
import type { Pictures } from '../picture/pictures';
import type { SlideKit, Subject, Theme } from '../theme';

const IS_ON: Record<Subject, (state: State) => boolean> = {
  hero: () => true,
  car: () => true,
  truck: (state) => vehicles(state).some(({ length }) => length > 2),
  wall: (state) => cells(state).some((row) => row.some(({ type }) => type === 'wall')),
};

const SUBJECTS = Object.keys(IS_ON) as Subject[];

/** What the player is told of each piece: a tip the first time that it appears, and a line in How to Play. */
export class Lessons {
  constructor(
    private readonly kit: SlideKit,
    private readonly theme: Theme,
    private readonly pictures: Pictures,
  ) {}

  metSoFar(state: State): Lesson[] {
    return SUBJECTS.filter((subject) => IS_ON[subject](state) || this.kit.tips.hasSeen(subject)).map((subject) => {
      const { name, text } = this.theme.lessons[subject];
      return { name: translate(name), text: translate(text), picture: this.pictures.of(subject) };
    });
  }

  tipsFor(state: State): Tip[] {
    return SUBJECTS.flatMap((id) => {
      const { tip: text } = this.theme.lessons[id];
      return text && IS_ON[id](state) ? { id, text, picture: () => this.pictures.of(id) } : [];
    });
  }
}
