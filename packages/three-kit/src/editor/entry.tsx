import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { OnDemand } from '../page/on-demand';
import { Button } from '../ui/button';
import { useKit } from '../ui/context';
import { LoadingDialog } from '../ui/loading-dialog';
import { EditorIcon } from './editor-icon';

/** The menu's way into an editor. It shows the screen `my-levels`. */
export function EditorButton(): VNode {
  const kit = useKit();
  return (
    <Button label={t`Editor`} onPress={() => kit.show('my-levels')}>
      <EditorIcon name="pencil" />
    </Button>
  );
}

/** One of a table of screens that is downloaded when it is first shown. */
export const loadingScreen =
  <Name extends string>(screens: OnDemand<Record<Name, () => VNode>>, name: Name) =>
  (): VNode =>
    screens.loaded.value?.[name]() ?? <LoadingDialog load={() => screens.load()} failed={screens.failed.value} />;
