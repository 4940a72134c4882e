import { msg } from '@lingui/core/macro';
import type { ThemeWords } from '@puzzle/match3-view';

const CHEERS = [msg`Double points!`, msg`Arcane!`, msg`Spellbinding!`, msg`Legendary!`];

export const themeWords: ThemeWords = {
  lessons: {
    match: [msg`Crystals`, msg`Swap neighbours to line up three.`],
    bomb: [msg`Bomb Gem`, msg`Four in a row make it. Match it to blast all round.`],
    row: [msg`Beam crystal`, msg`An L or a T makes it. Match it to clear a whole line.`],
    clearer: [msg`Magic Sphere`, msg`Five in a row make it. Swap it to take a whole colour.`],
    block: [msg`Rock`, msg`Match beside rock to break it, one rune at a time.`],
    tile: [msg`Sand`, msg`Match on top of sand to dig a layer away.`],
    chain: [msg`Chain`, msg`A chained crystal cannot move. Match it to free it.`],
    item: [msg`Key`, msg`Clear the way to bring each key to a green exit.`],
    treasure: [msg`Treasure`, msg`A chest lies under the sand inside each dashed line. Dig it all away.`],
    growth: [msg`Creeper`, msg`Match beside the creeper, or it spreads.`],
    teleporter: [msg`Teleporter`, msg`Each portal leads to its bright twin.`],
    gravity: [msg`Gravity`, msg`Crystals fall the way the arrows point.`],
    countdown: [msg`Powder bomb`, msg`A bomb counts down with each move. Clear its crystal before zero.`],
    seal: [msg`Rune seal`, msg`Match its own crystal beside it, or blast it. A brass frame takes one more.`],
  },
  won: msg`Chamber Cleared`,
  finale: [msg`The Dungeon Is Yours`, msg`Every chamber has given up its crystals.`],
  cheer: (wave) => (wave < 2 ? undefined : CHEERS[Math.min(wave - 2, CHEERS.length - 1)]),
};
