import { conveyor } from '@puzzle/match3-core/mechanics';
import type { MechanicView } from './mechanic-view';

export const conveyorView: MechanicView = { rules: conveyor };
