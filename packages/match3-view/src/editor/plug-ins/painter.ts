import type { Color, Place } from '../../rules-types';
import type { Board } from '../draft/board-text';
import type { Brush } from '../draft/brush';

/** How a plug-in of the rules is painted. */
export interface Painter {
  /** The plug-in's own. */
  readonly name: string;
  readonly sign: string;
  /** Whether a goal can ask for it. */
  readonly isGoal: boolean;
  /** How board text writes one that arrives during play, if it can. */
  readonly arrival?: string;
  /** `colors` are those that the level deals. */
  brushes(colors: readonly Color[]): Brush[];
  /** The cells of each one, where one covers several. */
  groups?(board: Board): Place[][];
  /** The cells where the rules would refuse it. */
  clashes?(board: Board): Place[];
}
