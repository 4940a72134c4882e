import type { VNode } from 'preact';

/** Strokes on a 24-unit square, as the kit's are. */
const PATHS = {
  pencil: 'M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5',
  redo: 'M15.5 4.5 20 9l-4.5 4.5M19.5 9H10a5.5 5.5 0 0 0 0 11h4',
  eraser: 'M9 19.5 3.5 14 13 4.5l7.5 7.5-7.5 7.5zM8 9.5l7.5 7.5M13 19.5h7',
  minus: 'M5 12h14',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  folder: 'M3.5 19V5.5h6l2 2.5h9v11z',
  warning: 'M12 6v8M12 18.5v.1',
  turn: 'M3.5 13.5h11V20h-11zM7 9c3-5.5 12-5 12.5 3M16.5 10l3 3.2L22.5 10',
  paste: 'M9 3.5h6v4H9zM9 5.5H5.5v15h13v-15H15M9 12h6M9 16h4',
  bot: 'M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5',
};

export const EditorIcon = ({ name }: { name: keyof typeof PATHS }): VNode => (
  <svg class={`icon icon-${name}`} style={{ order: -1 }} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
