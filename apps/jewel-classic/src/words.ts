import { msg } from '@lingui/core/macro';
import type { ThemeWords } from '@puzzle/match3-view';

const CHEERS = [msg`Lovely!`, msg`Splendid!`, msg`Dazzling!`, msg`Majestic!`];

export const themeWords: ThemeWords = {
  lessons: {
    match: [msg`Jewels`, msg`Swap two neighbours to line up three of a kind.`],
    row: [msg`Line jewel`, msg`Four in a row make it. Match it to clear a whole line.`],
    bomb: [msg`Sunburst`, msg`An L or a T makes it. Match it to blast all round.`],
    clearer: [msg`Prism`, msg`Five in a row make it. Swap it to take a whole colour.`],
    tile: [msg`Pearl tile`, msg`Match on top of a tile to lift a layer.`],
    block: [msg`Marble`, msg`Match beside marble to crack it. Gold bands take more.`],
    item: [msg`Crown`, msg`Clear the way to bring each crown down to an arrow.`],
    cupboard: [msg`China cabinet`, msg`Each match beside a cabinet takes out one vase.`],
    'tap-clearer': [msg`Party prism`, msg`Tap a prism to take the commonest colour, or swap it to choose one.`],
    'tap-bomb': [msg`Firework`, msg`An L or a T makes a firework. Tap it to blast all round.`],
    'tap-row': [msg`Rocket`, msg`Four in a row make a rocket. Tap it to clear a whole line.`],
  },
  won: msg`Brilliant!`,
  finale: [msg`The Crown Is Yours`, msg`Every hall of the palace shines again.`],
  cheer: (wave) => (wave < 3 ? undefined : CHEERS[Math.min(wave - 3, CHEERS.length - 1)]),
};
