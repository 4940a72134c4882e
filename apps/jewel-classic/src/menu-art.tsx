import './map/map.css';
import type { VNode } from 'preact';

export { border, dusk, scenes, steps } from './map';

export const logo: VNode = (
  <p class="logo outlined">
    Jewel <small class="outlined">Classic</small>
  </p>
);
