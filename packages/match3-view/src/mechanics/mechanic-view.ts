import type { AnyMechanic } from '@puzzle/match3-core';

/** How a plug-in of the rules is shown. */
export interface MechanicView {
  readonly rules: AnyMechanic;
}
