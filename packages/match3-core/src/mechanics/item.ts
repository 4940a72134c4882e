import { countToken } from '../plug-in/count-token';
import type { Mechanic } from '../plug-in/mechanic';

/** Nothing destroys an item. It leaves when it rests on an exit. */
export const item: Mechanic<'item', number> = {
  name: 'item',
  version: 1,
  layer: 'piece',
  token: countToken('K'),
  leavesAtExit: true,
  goal: { worth: 30 },
};
