import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { Button, Dialog, Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { goalThing, rewardThing } from '../../board/things';
import { goalName } from '../../play/speech';
import type { GoalProgress } from '../../rules-types';
import { colorsOf, type Goal, MAX_GOALS } from '../draft/draft';
import { withConfig } from '../draft/edits';
import type { Editor } from '../editor';
import { PAINTERS } from '../plug-ins';
import { MAX_MOVES } from '../review/review';
import { PictureKey } from './picture-key';
import { Stepper } from './stepper';

const COUNTED = ['block', 'tile', 'ice', 'chain', 'item', 'growth', 'treasure'];
const SCORE_STEP = 250;

/** The position of the goal that is being picked. */
const picking = signal(0);

export const nameOfGoal = ({ view, draft }: Editor, goal: Goal): string =>
  goalName(view.theme, goal as GoalProgress, draft.config);

const isSameKind = (a: Goal, b: Goal): boolean =>
  a.type === b.type && (a as GoalProgress).color === (b as GoalProgress).color;

/** A goal that can ask for all that there are. */
const isCounted = ({ type }: Goal): boolean => !['score', 'color', 'made', 'fired'].includes(type);

function goalsOnOffer(editor: Editor): Goal[] {
  const plugIns = PAINTERS.filter(({ isGoal }) => isGoal).map(({ name }) => name);
  return [
    ...colorsOf(editor.draft).map((color): Goal => ({ type: 'color', color, count: 20 })),
    ...[...COUNTED, ...plugIns].filter(editor.offers).map((type) => ({ type })),
    { type: 'score', count: 2000 },
    { type: 'made', count: 4 },
    { type: 'fired', count: 4 },
  ];
}

export function GoalPicture({ editor, goal }: { editor: Editor; goal: Goal }): VNode {
  const { pictures } = editor.view.board.picture;
  const { firing, specials } = editor.draft.config;
  const thing = goalThing(goal as GoalProgress, firing === 'tap');
  const isOfSpecials = thing.kind === 'made' || thing.kind === 'fired';
  const shown = isOfSpecials ? rewardThing(specials?.four ?? 'clearer', firing === 'tap') : thing;
  return (
    <span class="goal-picture">
      <img src={pictures.ofThing(shown)} alt="" />
      {goal.type === 'made' && <Icon name="plus" />}
      {goal.type === 'fired' && <Icon name="flame" />}
    </span>
  );
}

export function GoalsDialog({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  const { goals = [], moves = 0 } = editor.draft.config;
  const setGoals = (next: readonly Goal[], run?: string): unknown =>
    editor.change(withConfig(editor.draft, { goals: next }), run);
  const pick = (index: number): void => {
    picking.value = index;
    kit.show('editor-goal');
  };
  return (
    <Dialog title={t`Goals`} class="editor-dialog">
      {goals.map((goal, index) => {
        const name = nameOfGoal(editor, goal);
        const { count: _, ...all } = goal;
        const isScore = goal.type === 'score';
        return (
          <Stepper
            key={index}
            label={name}
            value={goal.count ?? 0}
            range={isScore ? [SCORE_STEP, 99_999] : [isCounted(goal) ? 0 : 1, 999]}
            step={isScore ? SCORE_STEP : 1}
            zero={t`All`}
            onChange={(count) =>
              setGoals(goals.with(index, (count ? { ...all, count } : all) as Goal), `goal ${index}`)
            }
            before={
              <PictureKey label={t`Change goal: ${name}`} onPress={() => pick(index)}>
                <GoalPicture editor={editor} goal={goal} />
              </PictureKey>
            }
            after={
              <PictureKey label={t`Remove goal: ${name}`} onPress={() => setGoals(goals.toSpliced(index, 1))}>
                <Icon name="close" />
              </PictureKey>
            }
          />
        );
      })}
      {goals.length < MAX_GOALS && (
        <div class="actions">
          <Button icon="plus" label={t`Add a Goal`} onPress={() => pick(goals.length)} />
        </div>
      )}
      <Stepper
        label={t`Moves`}
        value={moves}
        range={[1, MAX_MOVES]}
        zero={t`No limit`}
        onChange={(next) => editor.change(withConfig(editor.draft, { moves: next }), 'moves')}
      />
    </Dialog>
  );
}

export function GoalPicker({ editor }: { editor: Editor }): VNode {
  const { goals = [] } = editor.draft.config;
  const index = picking.value;
  const current: Goal | undefined = goals[index];
  const free = goalsOnOffer(editor).filter(
    (goal) => !goals.some((other) => other !== current && isSameKind(goal, other)),
  );
  const choose = (goal: Goal): void => {
    const isKept = current && isSameKind(goal, current);
    if (!isKept) editor.change(withConfig(editor.draft, { goals: goals.toSpliced(index, 1, goal) }));
    editor.view.app.kit.back();
  };
  return (
    <Dialog title={t`Pick a Goal`} class="editor-dialog">
      <div class="goal-choices">
        {free.map((goal) => (
          <PictureKey
            key={JSON.stringify(goal)}
            label={nameOfGoal(editor, goal)}
            pressed={!!current && isSameKind(goal, current)}
            onPress={() => choose(goal)}
          >
            <GoalPicture editor={editor} goal={goal} />
          </PictureKey>
        ))}
      </div>
    </Dialog>
  );
}
