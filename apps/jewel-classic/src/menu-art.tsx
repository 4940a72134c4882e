import type { VNode } from 'preact';
import { HOURS } from './sky';

export const logo: VNode = (
  <p class="logo outlined">
    Jewel <small class="outlined">Classic</small>
  </p>
);

export const lands = (): string[] =>
  HOURS.map(([, near, far, edge]) => `linear-gradient(90deg, ${edge}, ${far} 22%, ${near} 50%, ${far} 78%, ${edge})`);
