import type { VNode } from 'preact';

export const OWN_SCREENS = [
  'my-levels',
  'my-level',
  'paste',
  'editor',
  'editor-paste',
  'editor-size',
  'editor-problem',
  'editor-share',
  'editor-delete',
  'trial-replay',
  'trial-result',
] as const;

export type EditorScreens = Record<(typeof OWN_SCREENS)[number], () => VNode>;
