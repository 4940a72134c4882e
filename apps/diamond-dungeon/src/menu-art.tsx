import './style/screens.css';
import type { VNode } from 'preact';

export { mapLands as lands } from './cave/map-lands';

export const logo: VNode = (
  <p class="logo">
    <span>Diamond</span> <span>Dungeon</span> <small>Match 3</small>
  </p>
);
