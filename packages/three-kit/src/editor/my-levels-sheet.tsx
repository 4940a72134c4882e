import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../ui/button';
import { useKit } from '../ui/context';
import { Dialog } from '../ui/dialog';
import type { LevelEditor } from './level-editor';
import { type NamedDraft, nameOfDraft, shortName } from './level-name';

export interface MyLevelsSheetProps<Draft extends NamedDraft> {
  readonly editor: LevelEditor<Draft>;
  /** A level from a link, of which the player can keep a copy. */
  readonly shared?: Draft;
  pictureOf(draft: Draft): VNode;
  /** The URL of a picture, and a sentence, for an empty list. */
  cover(): string;
  readonly welcome: string;
  /** What to say while storage is refusing a change. */
  readonly notSaved: string;
  /** Buttons beside New Level. */
  readonly children?: ComponentChildren;
}

function Report<Draft extends NamedDraft>({ editor: { levels, report }, notSaved }: MyLevelsSheetProps<Draft>): VNode {
  const aside = levels.setAside.value;
  const warning = levels.isStored
    ? aside > 0 &&
      plural(aside, {
        one: '# level is damaged or from a newer version. It has been set aside.',
        other: '# levels are damaged or from a newer version. They have been set aside.',
      })
    : notSaved;
  const { text, isError } = report.value ?? {};
  return (
    <p class={`report ${warning || isError ? 'error' : ''}`} role="status">
      {[text, warning].filter(Boolean).join(' ')}
    </p>
  );
}

/** The screen `my-levels`. A card shows the screen `my-level`, and New Level shows `editor`. */
export function MyLevelsSheet<Draft extends NamedDraft>(props: MyLevelsSheetProps<Draft>): VNode {
  const { editor, shared } = props;
  const kit = useKit();
  const all = editor.levels.all.value;
  const offered = shared && !editor.levels.findSame(shared) && shared;
  const card = (key: string, draft: Draft, onPress: () => void, note?: string): VNode => (
    <li key={key}>
      <button
        type="button"
        class="key card"
        onClick={() => {
          onPress();
          kit.sound.play('click');
        }}
      >
        <span class="board-room">{props.pictureOf(draft)}</span>
        <bdi>{shortName(nameOfDraft(draft))}</bdi>
        {note && <b>{note}</b>}
      </button>
    </li>
  );
  return (
    <Dialog title={t`My Levels`} class="sheet my-levels">
      {all.length || offered ? (
        <ul class="level-cards">
          {offered && card('', offered, () => editor.keep(offered), t`Keep a Copy`)}
          {all.map((level) =>
            card(level.id, level.draft, () => {
              editor.open(level);
              kit.show('my-level');
            }),
          )}
        </ul>
      ) : (
        <div class="no-levels">
          <img src={props.cover()} alt="" />
          <p>{props.welcome}</p>
        </div>
      )}
      <Report {...props} />
      <div class="menu-tiles actions">
        {props.children}
        <Button look="primary" icon="plus" label={t`New Level`} onPress={() => editor.addNew() && kit.show('editor')} />
      </div>
    </Dialog>
  );
}
