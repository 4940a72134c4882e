import { seal } from '@puzzle/match3-core/mechanics';
import type { MechanicView } from './mechanic-view';

export const sealView: MechanicView = { rules: seal };
