import { COLORS, cells, createPlayRules } from '@puzzle/match3-core';
import { goalThing, rewardThing, type Thing, thingsOn } from '../board/things';
import { viewOf } from '../mechanics/mechanic-view';
import { lessonFor } from '../play/lessons';
import { rulesOf } from '../play/rules';
import type { Config, State } from '../rules-types';
import type { Theme } from '../theme';

/** The part of a theme that a level draws on. */
export type Looks = Pick<Theme, 'gems' | 'props' | 'tileColors' | 'lessons' | 'mechanics'>;

const DEFAULT_COLORS = 6;
const NOT_THINGS = ['score', 'made', 'fired'];

/** The props of each kind that is not drawn by the one prop of its own name. */
const PROPS: Record<string, readonly string[] | undefined> = {
  gem: [],
  row: ['arrow'],
  column: ['arrow'],
  cross: ['arrow'],
  bomb: ['ring'],
  propeller: ['rotor'],
  'tap-row': ['rocket'],
  'tap-column': ['rocket'],
  'tap-cross': ['rocket'],
  'tap-bomb': ['shell'],
  'tap-propeller': ['rotor'],
  teleporter: [],
  gravity: [],
};

/** What a theme lacks to show one thing and to teach it, in English for its developer. */
export function gapsFor(theme: Looks, thing: Thing, isTapped: boolean): string[] {
  const { kind, color } = thing;
  const layers = Array.from(
    { length: kind === 'block' || kind === 'tile' ? Number(thing.state ?? 1) : 0 },
    (_, n) => n,
  );
  const props = kind === 'block' ? layers.map((n) => `block${n + 1}`) : (viewOf(theme, kind)?.props ?? PROPS[kind]);
  const subject = lessonFor(thing, isTapped);
  return [
    color && !theme.gems[COLORS.indexOf(color)] && `no gem for the colour "${color}"`,
    ...(props ?? [kind]).map((prop) => !theme.props[prop] && `no model "${prop}" for its ${kind}`),
    ...layers.map((n) => kind === 'tile' && !theme.tileColors?.[n] && `no colour for layer ${n + 1} of its tile`),
    !theme.lessons[subject] && `no lesson "${subject}"`,
  ].filter((gap) => typeof gap === 'string');
}

/** All that is on a level's first board, and all that can come later. */
function thingsIn(config: Config, state: State): Thing[] {
  const isTapped = config.firing === 'tap';
  const rewards = [...Object.values(config.specials ?? {}), ...(config.startSpecials ?? [])];
  const onBoard = cells(state).flat().flatMap(thingsOn);
  return [
    ...COLORS.slice(0, config.colors ?? DEFAULT_COLORS).map((color) => ({ kind: 'gem', color })),
    ...onBoard,
    ...rewards.flatMap((reward) => (reward ? [rewardThing(reward, isTapped)] : [])),
    ...(config.arrivals ?? []).map(({ type }) => ({ kind: type })),
    ...state.goals.map((goal) => goalThing(goal, isTapped)).filter(({ kind }) => !NOT_THINGS.includes(kind)),
    ...(state.nextTurn || state.gravity !== 'down' ? [{ kind: 'gravity' }] : []),
  ];
}

/** What a theme lacks to show a level, in English for its developer. */
export function themeGaps(theme: Looks, config: Config): string[] {
  const created = rulesOf(theme).create(config, 1);
  if (!created.ok) return [`no way to play it: ${created.error.message}`];
  const isTapped = config.firing === 'tap';
  // A win turns spare moves into line clearers, which are gone too soon to need a lesson.
  const spare = isTapped ? 'rocket' : 'arrow';
  return [
    ...new Set([
      ...thingsIn(config, created.value).flatMap((thing) => gapsFor(theme, thing, isTapped)),
      ...(config.moves && !theme.props[spare] ? [`no model "${spare}" for its spare moves`] : []),
    ]),
  ];
}

/** The same for each level of a pack, given its text. */
export function packGaps(theme: Looks, text: string): string[] {
  const pack = createPlayRules({ mechanics: theme.mechanics?.map(({ rules }) => rules) }).parsePack(text);
  if (!pack.ok) return [pack.error.message];
  return pack.value.levels.flatMap(({ id, config }) =>
    themeGaps(theme, config).map((gap) => `for the level "${id}", the theme has ${gap}`),
  );
}
