import { t } from '@lingui/core/macro';
import { saveJsonFile } from '@puzzle/three-kit';
import { EditorIcon, LevelDialog, MyLevelsSheet } from '@puzzle/three-kit/editor';
import { Button } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { CustomLevel } from '../custom-level';
import type { Editor } from '../editor';
import { exportPack, importPack } from '../keep/pack-file';
import { DraftBoard } from './draft-board';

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

export function LevelList({ editor }: { editor: Editor }): VNode {
  const { app, board } = editor.view;
  return (
    <MyLevelsSheet
      editor={editor}
      shared={(app.deal as Partial<CustomLevel>).draft}
      pictureOf={(draft) => <DraftBoard editor={editor} draft={draft} isSmall />}
      cover={() => board.picture.pictures.cover}
      welcome={t`Paint a level of your own, play it, and send it to a friend.`}
      notSaved={t`This browser’s storage is full or blocked, so your changes are not saved. Export them to keep them.`}
    >
      <FileButtons editor={editor} />
    </MyLevelsSheet>
  );
}

export const OneLevel = ({ editor }: { editor: Editor }): VNode => (
  <LevelDialog editor={editor}>
    <DraftBoard editor={editor} draft={editor.draft} />
  </LevelDialog>
);
