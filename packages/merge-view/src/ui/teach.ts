import { t } from '@lingui/core/macro';
import { effect, untracked } from '@preact/signals';
import { lessonOn, type Subject, subjectName, subjectsIn, thingOf } from '../play/lessons';
import { JOKER_CAP } from './emblems';
import { goalPicture } from './goals';
import type { View } from './view';

export const subjectPicture = ({ board }: View, subject: Subject): string =>
  subject === 'joker' ? JOKER_CAP : board.picture.pictures.piece(thingOf(subject));

/** Shows a tip the first time that each subject is in play, and a level's own tip as it starts. */
export function teach(view: View): void {
  const { app, theme } = view;
  const { tips } = app.kit;
  let isOpening = true;

  function offerTips(): void {
    const { deal, state } = app;
    for (const id of subjectsIn(state)) {
      const [name, lesson] = [subjectName(theme, id), lessonOn(theme, id)];
      tips.add({ id, text: id === 'joker' ? lesson : t`${name}: ${lesson}`, picture: () => subjectPicture(view, id) });
    }
    if (isOpening && deal.tip && !state.placements)
      tips.add({ text: deal.tip, picture: () => goalPicture(view, state.goals[0]) });
    isOpening = false;
  }

  app.session.onOpen(() => {
    isOpening = true;
    offerTips();
  });
  effect(() => {
    if (!app.turns.busy && app.state.status === 'playing') untracked(offerTips);
  });
}
