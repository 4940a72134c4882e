import { t } from '@lingui/core/macro';
import { create, unwrap } from '@puzzle/merge-core';
import { formatNumber, HelpDialog, type Lesson } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { lessonOn, SUBJECTS, subjectName, subjectsIn } from '../play/lessons';
import { pieceName } from '../play/speech';
import { statisticsOf } from '../play/statistics';
import { subjectPicture } from './teach';
import type { View } from './view';

/** A line for each tier that has been reached, and always for the first two. */
function tierLessons({ app, board, theme }: View): Lesson[] {
  const peak = statisticsOf(app.kit.progress, app.session.savedStates());
  const { populations } = unwrap(create({})).settings;
  return theme.tiers.slice(0, Math.max(2, peak('tier'), peak('seen-tier'))).map((_look, index) => {
    const tier = index + 1;
    const people = formatNumber(populations[index]);
    const next = tier < theme.tiers.length && pieceName(theme, tier + 1);
    const text = next
      ? t`Home to ${people}. Three side by side become: ${next}.`
      : t`Home to ${people}. Nothing is grander, so it never merges.`;
    return { name: pieceName(theme, tier), picture: board.picture.pictures.piece(tier), text };
  });
}

export function Help({ view }: { view: View }): VNode {
  const { app, theme } = view;
  const inPlay = subjectsIn(app.state);
  const met = SUBJECTS.filter((subject) => app.kit.tips.hasSeen(subject) || inPlay.includes(subject)).map(
    (subject): Lesson => ({
      name: subjectName(theme, subject),
      picture: subjectPicture(view, subject),
      text: lessonOn(theme, subject),
    }),
  );
  return (
    <HelpDialog lessons={[...tierLessons(view), ...met]}>
      <p>
        {t`Tap an empty tile to build, or hold to see what would merge. The new building rises where you built last, and may merge again.`}
      </p>
      <p>{t`A green mark is an empty tile behind a building. Tap it to look behind, and tap again to build there.`}</p>
      <p>{t`In a level, meet every goal before the moves run out. The fewer moves you take, the more stars you earn.`}</p>
      <p>{t`Classic and Metropolis go on until the board is full. The game warns you before a move that would fill it.`}</p>
    </HelpDialog>
  );
}
