import type { Message } from '@puzzle/three-kit';
import type { Booster } from '../rules-types';

export interface BoosterLook {
  readonly name: Message;
  /** The URL of a square picture. The hammer's head is at its top left, and its handle at its bottom right. */
  readonly picture: string;
}

/** What a game calls each booster, and how it draws it. */
export type BoosterLooks = Readonly<Record<Booster, BoosterLook>>;
