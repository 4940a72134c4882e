import { t } from '@lingui/core/macro';
import { OnDemand } from '@puzzle/three-kit';
import { Button, LoadingDialog, type ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from '../ui/view';
import { EditorIcon } from './ui/editor-icon';
import { type EditorScreens, OWN_SCREENS } from './ui/screen-names';

export const EditorButton = ({ view }: { view: View }): VNode => (
  <Button label={t`Editor`} onPress={() => view.app.kit.show('my-levels')}>
    <EditorIcon name="pencil" />
  </Button>
);

/** Adds the editor's screens, which are downloaded when one is first shown. */
export function withEditorScreens(view: View, screens: ScreenTable): ScreenTable {
  const { app } = view;
  const editor = new OnDemand(
    async () => (await import('./ui/screens')).editorScreens(view, screens),
    app.kit.lifetime,
  );
  const later = (name: keyof EditorScreens) => (): VNode =>
    editor.loaded.value?.[name]() ?? <LoadingDialog load={() => editor.load()} failed={editor.failed.value} />;
  const whileCustom = (name: 'menu' | 'result') => (): VNode => (app.deal.custom ? later(name) : screens[name])();
  // A shared level will need its result.
  if (app.deal.custom) editor.load();
  return {
    ...screens,
    ...Object.fromEntries(OWN_SCREENS.map((name) => [name, later(name)])),
    menu: whileCustom('menu'),
    result: whileCustom('result'),
  };
}
