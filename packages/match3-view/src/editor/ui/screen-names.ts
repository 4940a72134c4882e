import type { VNode } from 'preact';

export const OWN_SCREENS = [
  'my-levels',
  'my-level',
  'editor',
  'editor-goals',
  'editor-goal',
  'editor-board',
  'editor-gravity',
  'editor-arrivals',
  'editor-review',
  'editor-share',
  'editor-delete',
] as const;

/** With those that stand in for the game's own while a player's level is on the board. */
export type EditorScreens = Record<(typeof OWN_SCREENS)[number] | 'menu' | 'result', () => VNode>;
