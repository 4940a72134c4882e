import type { ScreenTable } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from '../ui/view';

export const EditorButton = (_props: { view: View }): VNode | null => null;

export const withEditorScreens = (_view: View, screens: ScreenTable): ScreenTable => screens;
