import type { Content } from '@puzzle/three-kit';
import type { Level } from '../play/levels';
import type { Match3Rules } from '../play/rules';

export const levelLink = (_theme: unknown, _rules: Match3Rules): Content<Level>['link'] => undefined;
