import { msg, t } from '@lingui/core/macro';
import type { ThemeWords } from '@puzzle/match3-view';
import { translate } from '@puzzle/three-kit';

const CHEERS = [msg`Juicy!`, msg`Groovy!`, msg`Funky!`, msg`Fever!`];

export const themeWords: ThemeWords = {
  lessons: {
    match: [msg`Fruit`, msg`Swap two neighbours to line up three of a kind.`],
    cross: [msg`Power Fruit`, msg`Four, an L or a T makes it. Match it to clear its row and column.`],
    clearer: [msg`Disco Ball`, msg`Five in a row make it. Swap it with a fruit to burst all of that kind.`],
    ice: [msg`Ice cube`, msg`Match beside an ice cube to smash it.`],
    chain: [msg`Chain`, msg`Chained fruit cannot move. Match it to set it free.`],
    tile: [msg`Dance tile`, msg`Match on a lit tile to switch off one layer.`],
    block: [msg`Crate`, msg`Match beside a crate to break it. Braced ones take more.`],
    item: [msg`Cocktail`, msg`Clear the way to bring each cocktail down to an arrow.`],
    conveyor: [msg`Buffet belt`, msg`After each move, the belt carries its fruit one step along the arrows.`],
    propeller: [msg`Propeller`, msg`A square of four makes it. Match it, and it flies to something you need.`],
  },
  won: msg`So Juicy!`,
  finale: [msg`Life of the Party`, msg`You danced through every level.`],
  cheer(wave, multiplier) {
    if (multiplier <= 1) return undefined;
    const cheer = translate(CHEERS[Math.min(wave - 2, CHEERS.length - 1)]);
    return t`×${multiplier} ${cheer}`;
  },
};
