import type { Deal, Message } from '@puzzle/three-kit';
import type { Config } from '../rules-types';

export interface Level extends Deal<Config> {
  readonly name: Message;
  /** The position of its pack. */
  readonly chapter: number;
  /** The scores for two stars and for three. */
  readonly stars?: readonly [number, number];
  readonly tip?: string;
  readonly hard?: boolean;
  /** Made in the editor. It earns nothing and is not ranked. */
  readonly custom?: boolean;
  readonly mode?: 'relaxed' | 'timed';
}
