import type { VNode } from 'preact';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

/** Strokes on a 24-unit square. */
const PATHS = {
  home: 'M3.5 11.5 12 4l8.5 7.5M6 10v10h4v-5.5h4V20h4V10',
  map: 'M3.5 6.5 9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13m6-11v13',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4.5 9H14a5.5 5.5 0 0 1 0 11h-4',
  restart: 'M19.2 15A7.7 7.7 0 1 1 18 7l2 2.2M20.3 4v5.5h-5.5',
  hint: 'M9 15.5a6.3 6.3 0 1 1 6 0V17H9zM10 21h4',
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  close: 'M6 6l12 12M18 6 6 18',
  play: 'M7.5 5v14L19 12z',
  pause: 'M8.5 5v14m7-14v14',
  step: 'M6 5.5v13l8.5-6.5zM18.5 5.5v13',
  help: 'M8 8.5a4 4 0 1 1 6 3.4c-1.3.8-2 1.5-2 3M12 19.5v.1',
  settings: 'M4 7h2m5 0h9M4 17h9m5 0h2M8.5 4.5a2.5 2.5 0 1 0 .01 0m7 10a2.5 2.5 0 1 0 .01 0',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  cube: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  grid: 'M4 4h16v16H4zM12 4v16M4 12h16',
  games: 'M4.5 4.5h5v5h-5zM14.5 4.5h5v5h-5zM4.5 14.5h5v5h-5zM14.5 14.5h5v5h-5z',
  crown: 'M5 18 3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z',
  check: 'M5 12.5l5 5 9-11',
  arrow: 'M12 4v16m-6-6 6 6 6-6',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  calendar: 'M4.5 6h15v14h-15zM4.5 11h15M8.5 3.5v4m7-4v4',
  clock: 'M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 2',
  endless: 'M12 12c-2-3-3.5-4-5-4a4 4 0 0 0 0 8c1.5 0 3-1 5-4s3.5-4 5-4a4 4 0 0 1 0 8c-1.5 0-3-1-5-4',
  flame: 'M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5 .5 1.5 1 2 2 2.5-.5-3 0-6.5 2-9z',
  share: 'M12 14V4M8 7.5l4-4 4 4M5 12v8h14v-8',
  save: 'M12 4v10m-4-3.5 4 4 4-4M5 15v5h14v-5',
  link: 'M10 14l4-4M11 7l1.5-1.5a4 4 0 0 1 6 6L17 13m-4 4-1.5 1.5a4 4 0 0 1-6-6L7 11',
  picture: 'M4 5h16v14H4zM4 17l5-6 4.5 5 2.5-2.5 4 4M15.5 9v.1',
  plus: 'M12 5v14M5 12h14',
  star: 'M12 2.8l2.9 5.7 6.3 1-4.5 4.5 1 6.3-5.7-2.9-5.7 2.9 1-6.3L2.8 9.5l6.3-1z',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
