import { OnDemand } from '@puzzle/three-kit';
import { loadingScreen, TRIAL_ID } from '@puzzle/three-kit/editor';
import type { ScreenTable } from '@puzzle/three-kit/ui';
import type { View } from '../ui/view';
import { OWN_SCREENS } from './ui/screen-names';

/** Adds the editor's screens, which are downloaded when one is first shown. */
export function withEditorScreens(view: View, screens: ScreenTable): ScreenTable {
  const { app } = view;
  const editor = new OnDemand(async () => (await import('./ui/screens')).editorScreens(view), app.kit.lifetime);
  return {
    ...screens,
    ...Object.fromEntries(OWN_SCREENS.map((name) => [name, loadingScreen(editor, name)])),
    result: () => (app.deal.id === TRIAL_ID ? loadingScreen(editor, 'trial-result') : screens.result)(),
  };
}
