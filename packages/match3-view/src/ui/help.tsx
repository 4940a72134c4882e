import './help.css';
import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { HelpDialog, type Lesson } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { BOOSTERS } from '../boosters/gifts';
import { effectOf } from '../boosters/words';
import { pairLessons } from '../play/pair-lessons';
import type { View } from './view';

const Section = ({ title, text, lessons }: { title: string; text: string; lessons: readonly Lesson[] }): VNode => (
  <>
    <h3>{title}</h3>
    <p>{text}</p>
    <ul class="lessons">
      {lessons.map(({ picture, name, text }) => (
        <li key={name}>
          <img src={picture} alt="" />
          <p>
            <b>{name}</b>
            {text}
          </p>
        </li>
      ))}
    </ul>
  </>
);

export function Help({ view: { app, board, theme, extras } }: { view: View }): VNode {
  const looks = extras.value?.boosters.looks;
  const pairs = pairLessons(theme, board.boardState.isTapped).map(({ things, ...words }) => ({
    ...words,
    picture: board.picture.pictures.ofPair(...things),
  }));
  return (
    <HelpDialog lessons={board.lessons.metSoFar(app.state)}>
      <p>{t`Meet every target before the moves run out. Hold any piece to be told what it is.`}</p>
      <Section title={t`Pairs`} text={t`Swap two specials together for a bigger blast.`} lessons={pairs} />
      {looks && (
        <Section
          title={t`Boosters`}
          text={t`Win them from chests, stars and daily streaks.`}
          lessons={BOOSTERS.map((booster) => ({
            picture: looks[booster].picture,
            name: translate(looks[booster].name),
            text: effectOf(booster),
          }))}
        />
      )}
      <p class="for-keyboards">{t`Keys: arrows to look, Enter to tap, Shift and an arrow to swap.`}</p>
    </HelpDialog>
  );
}
