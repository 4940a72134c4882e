import './style/screens.css';
import { GELS } from './scene/gels';

export { logo } from './logo';

const wash = (color: number): string => `#${color.toString(16).padStart(6, '0')}70`;

export const lands = (): string[] =>
  GELS.map(([left, right]) => `linear-gradient(90deg, ${wash(left)}, #0000 35% 65%, ${wash(right)}), var(--chequers)`);
