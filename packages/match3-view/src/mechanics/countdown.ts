import { countdown } from '@puzzle/match3-core/mechanics';
import type { MechanicView } from './mechanic-view';

export const countdownView: MechanicView = { rules: countdown };
