import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { Button, Dialog, formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Editor } from '../editor';
import type { Verdict } from '../search/verdict';

function wordsFor({ kind, moves, grade, done }: Verdict, { theme }: Editor['view']): [title: string, detail: string] {
  const count = formatNumber(moves ?? 0);
  switch (kind) {
    case 'solvable':
      return [t`Solvable in ${count}`, grade === undefined ? t`Fewest moves` : translate(theme.grades[grade].name)];
    case 'unsolvable':
      return [t`No solution`, t`The way can never be cleared`];
    case 'won':
      return [t`Already won`, t`Move away from the exit`];
    case 'unproved':
      if (moves) return [t`At most ${count}`, t`May not be the fewest`];
      return done ? [t`Not solved`, t`Too large to be sure`] : [t`Searching…`, t`A very large board`];
    case 'unknown':
      return done ? [t`Not checked`, t`The solver did not answer`] : [t`Checking…`, '\u00a0'];
  }
}

/** The road sign that says how many moves the board takes. */
export function VerdictSign({ editor: { searches, view } }: { editor: Editor }): VNode {
  const verdict = searches.verdict.value;
  // Most checks end within a few frames, so the last verdict fades instead of giving way at once.
  const last = useRef(verdict);
  if (verdict.kind !== 'unknown' || verdict.done) last.current = verdict;
  const [title, detail] = wordsFor(last.current, view);
  return (
    <div class={`sign verdict-sign ${last.current.kind}`} role="status" aria-busy={last.current !== verdict}>
      <b key={title}>{title}</b>
      <small>{searches.isHardening.value ? t`Making it harder…` : detail}</small>
    </div>
  );
}

/** Why a board cannot be played or shared. */
export function ProblemDialog({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  const hero = translate(editor.view.theme.lessons.hero.name);
  const isWon = editor.state.status === 'won';
  const edit = (): void => {
    kit.back();
    if (kit.screen === 'my-level') kit.back();
    kit.show('editor');
  };
  return (
    <Dialog title={isWon ? t`Already won` : t`No solution`} class="confirm">
      <p>
        {isWon
          ? t`${hero} is at the exit already. Move it back.`
          : t`No moves can clear the way to the exit. Move or remove something.`}
      </p>
      <Button look="primary" label={t`Edit`} onPress={edit} />
    </Dialog>
  );
}
