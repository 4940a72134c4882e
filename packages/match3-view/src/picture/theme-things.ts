import { COLORS } from '@puzzle/match3-core';
import type { Kind, Thing } from '../board/things';
import type { Theme } from '../theme';
import { gapsFor } from './theme-gaps';

const SPECIALS = ['row', 'column', 'cross', 'bomb', 'propeller'] as const;
const LAYERS = [1, 2, 3];

const ofKind = (kind: Kind): Thing => ({ kind });

/** Everything that a theme can put on a board, which is all that it has the models and the lesson for. */
export const thingsOf = (theme: Theme): Thing[] =>
  [
    ...theme.gems.map((_, index) => ({ kind: 'gem', color: COLORS[index] })),
    ...SPECIALS.map(ofKind),
    ...SPECIALS.map((special) => ofKind(`tap-${special}`)),
    ...['clearer', 'ice', 'item'].map(ofKind),
    ...LAYERS.map((state) => ({ kind: 'block', state })),
    ...['growth', 'chain'].map(ofKind),
    ...LAYERS.map((state) => ({ kind: 'tile', state })),
    ...['treasure', 'teleporter', 'gravity'].map(ofKind),
    ...(theme.mechanics ?? []).flatMap(({ rules, samples }) => samples.map((state) => ({ kind: rules.name, state }))),
  ].filter((thing) => !gapsFor(theme, thing, false).length);
