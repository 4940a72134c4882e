import './style/screens.css';
import './map/map.css';
import type { VNode } from 'preact';

export { border, dusk, scenes, steps } from './map';

export const logo: VNode = (
  <p class="logo">
    <span>Diamond</span> <span>Dungeon</span> <small>Match 3</small>
  </p>
);
