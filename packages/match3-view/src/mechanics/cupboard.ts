import { cupboard } from '@puzzle/match3-core/mechanics';
import type { MechanicView } from './mechanic-view';

export const cupboardView: MechanicView = { rules: cupboard };
