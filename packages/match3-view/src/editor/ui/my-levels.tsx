import { plural, t } from '@lingui/core/macro';
import { saveJsonFile } from '@puzzle/three-kit';
import { Button, Confirm, Dialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type CustomLevel, MAX_NAME, shortName } from '../custom-level';
import type { Draft } from '../draft/draft';
import { type Editor, FROM_LIST } from '../editor';
import { exportPack, importPack, nameOfDraft } from '../keep/pack-file';
import { DraftBoard } from './draft-board';
import { EditorIcon } from './editor-icon';

const titleOf = (draft: Draft): string => shortName(nameOfDraft(draft));

function Card({
  editor,
  draft,
  note,
  onPress,
}: {
  editor: Editor;
  draft: Draft;
  note?: string;
  onPress(): void;
}): VNode {
  return (
    <li>
      <button
        type="button"
        class="key card"
        onClick={() => {
          onPress();
          editor.view.app.kit.sound.play('click');
        }}
      >
        <span class="board-room">
          <DraftBoard editor={editor} draft={draft} isSmall />
        </span>
        <bdi>{titleOf(draft)}</bdi>
        {note && <b>{note}</b>}
      </button>
    </li>
  );
}

function Report({ editor: { levels, report } }: { editor: Editor }): VNode {
  const aside = levels.setAside.value;
  const warning = levels.isStored
    ? aside > 0 &&
      plural(aside, {
        one: '# level is damaged or from a newer version. It has been set aside.',
        other: '# levels are damaged or from a newer version. They have been set aside.',
      })
    : t`This browser’s storage is full or blocked, so your changes are not saved. Export them to keep them.`;
  const { text, isError } = report.value ?? {};
  return (
    <p class={`report ${warning || isError ? 'error' : ''}`} role="status">
      {[text, warning].filter(Boolean).join(' ')}
    </p>
  );
}

function FileButtons({ editor }: { editor: Editor }): VNode {
  const { levels, rules, report, view } = editor;
  const picker = useRef<HTMLInputElement>(null);
  const read = async (field: HTMLInputElement): Promise<void> => {
    const [file] = field.files ?? [];
    if (!file) return;
    report.value = { text: t`Reading…` };
    const result = await importPack(file, levels, view.theme, rules);
    report.value = result.ok ? { text: result.value } : { text: result.error.message, isError: true };
    // Else the same file could not be picked again.
    field.value = '';
  };
  const write = (): void => {
    const pack = exportPack(levels.all.value, view.theme, rules);
    if (pack.text) saveJsonFile(`${view.theme.game}-my-levels.json`, pack.text);
    report.value = { text: pack.report, isError: !pack.text };
  };
  return (
    <>
      <Button label={t`Import`} onPress={() => picker.current?.click()}>
        <EditorIcon name="folder" />
      </Button>
      <Button icon="save" label={t`Export`} disabled={!levels.all.value.length} onPress={write} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => read(currentTarget)} />
    </>
  );
}

export function MyLevelsSheet({ editor }: { editor: Editor }): VNode {
  const { app, board } = editor.view;
  const all = editor.levels.all.value;
  const { draft: shared } = app.deal as Partial<CustomLevel>;
  const offered = shared && !editor.levels.findSame(shared) && shared;
  return (
    <Dialog title={t`My Levels`} class="sheet my-levels">
      {all.length || offered ? (
        <ul class="level-cards">
          {offered && (
            <Card editor={editor} draft={offered} note={t`Keep a Copy`} onPress={() => editor.keep(offered)} />
          )}
          {all.map((level) => (
            <Card
              key={level.id}
              editor={editor}
              draft={level.draft}
              onPress={() => {
                editor.open(level);
                app.kit.show('my-level');
              }}
            />
          ))}
        </ul>
      ) : (
        <div class="no-levels">
          <img src={board.picture.pictures.cover} alt="" />
          <p>{t`Paint a level of your own, play it, and send it to a friend.`}</p>
        </div>
      )}
      <Report editor={editor} />
      <div class="menu-tiles actions">
        <FileButtons editor={editor} />
        <Button
          look="primary"
          icon="plus"
          label={t`New Level`}
          onPress={() => editor.addNew() && app.kit.show('editor')}
        />
      </div>
    </Dialog>
  );
}

/** What can be done with one of My Levels. */
export function LevelDialog({ editor }: { editor: Editor }): VNode {
  const { draft } = editor;
  const { kit } = editor.view.app;
  const duplicate = (): void => {
    const mark = t` (copy)`;
    const start = [...nameOfDraft(draft)].slice(0, MAX_NAME - mark.length).join('');
    editor.add({ ...draft, name: start + mark });
    kit.back();
  };
  const edit = (): void => {
    kit.back();
    kit.show('editor');
  };
  return (
    <Dialog title={titleOf(draft)} class="editor-dialog my-level">
      <div class="board-room">
        <DraftBoard editor={editor} draft={draft} />
      </div>
      <div class="menu-tiles actions">
        <Button icon="share" label={t`Share`} onPress={() => editor.share()} />
        <Button label={t`Duplicate`} onPress={duplicate}>
          <EditorIcon name="copy" />
        </Button>
        <Button label={t`Delete`} onPress={() => kit.show('editor-delete')}>
          <EditorIcon name="bin" />
        </Button>
      </div>
      <div class="actions">
        <Button label={t`Edit`} onPress={edit}>
          <EditorIcon name="pencil" />
        </Button>
        <Button look="primary" icon="play" label={t`Play`} onPress={() => editor.play(FROM_LIST)} />
      </div>
    </Dialog>
  );
}

export function DeleteDialog({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  const remove = (): void => {
    editor.remove();
    kit.back();
    kit.back();
  };
  return (
    <Confirm
      title={t`Delete level?`}
      text={t`It will be gone from My Levels. Links to it will still work.`}
      action={t`Delete`}
      onConfirm={remove}
    />
  );
}
