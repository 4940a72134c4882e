import { OnDemand } from '@puzzle/three-kit';
import { loadingScreen } from '@puzzle/three-kit/editor';
import type { ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from '../ui/view';
import { OWN_SCREENS } from './ui/screen-names';

/** Adds the editor's screens, which are downloaded when one is first shown. */
export function withEditorScreens(view: View, screens: ScreenTable): ScreenTable {
  const { app } = view;
  const editor = new OnDemand(
    async () => (await import('./ui/screens')).editorScreens(view, screens),
    app.kit.lifetime,
  );
  const whileCustom = (name: 'menu' | 'result') => (): VNode =>
    (app.deal.custom ? loadingScreen(editor, name) : screens[name])();
  // A shared level will need its result.
  if (app.deal.custom) editor.load();
  return {
    ...screens,
    ...Object.fromEntries(OWN_SCREENS.map((name) => [name, loadingScreen(editor, name)])),
    menu: whileCustom('menu'),
    result: whileCustom('result'),
  };
}
