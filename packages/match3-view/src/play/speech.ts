import { plural, t } from '@lingui/core/macro';
import { COLORS, cells } from '@puzzle/match3-core';
import { joinPhrases, translate } from '@puzzle/three-kit';
import { formatNumber, type MirrorCell } from '@puzzle/three-kit/ui';
import { goalThing, plugInsOf, subjectOf, type Thing, thingOf, thingsOn } from '../board/things';
import { viewOf } from '../mechanics/mechanic-view';
import type { Cell, Color, Config, Direction, Event, GoalProgress, Place, State } from '../rules-types';
import type { Subject, Theme } from '../theme';

export const nameOf = (theme: Theme, subject: Subject): string => translate(theme.lessons[subject]?.[0] ?? subject);

const gemName = (theme: Theme, color: Color): string => translate(theme.gems[COLORS.indexOf(color)].name);

export const directionName = (direction: Direction): string =>
  ({ down: t`down`, up: t`up`, left: t`left`, right: t`right` })[direction];

const layered = (name: string, layers: number): string =>
  plural(layers, { 1: `${name}`, one: `${name} of # layer`, other: `${name} of # layers` });

/** A thing in full, with its colour, its direction or its state if it has one. */
export function thingName(theme: Theme, thing: Thing): string {
  const { kind, color, state } = thing;
  const special = nameOf(theme, subjectOf(thing));
  const view = viewOf(theme, kind);
  if (state) return view?.describe(special, state, (each) => gemName(theme, each)) ?? layered(special, Number(state));
  const gem = color ? gemName(theme, color) : special;
  if (/^(tap-)?row$/.test(kind)) return color ? t`${gem} row clearer` : t`${special} for a row`;
  if (/^(tap-)?column$/.test(kind)) return color ? t`${gem} column clearer` : t`${special} for a column`;
  return color && kind !== 'gem' ? t`${gem} ${special}` : gem;
}

/** The level's `config` says whether its specials are the kind that is tapped. */
export function goalName(theme: Theme, goal: GoalProgress, config?: Config): string {
  const { type, color } = goal;
  if (color) return gemName(theme, color);
  if (type === 'score') return t`Points`;
  const name = nameOf(theme, subjectOf(goalThing(goal, config?.firing === 'tap')));
  if (type === 'made') return goal.special ? t`${name} made` : t`Specials made`;
  if (type === 'fired') return goal.special ? t`${name} set off` : t`Specials set off`;
  return name;
}

/** A title and a line for a game that a plug-in has ended. Other endings have none. */
export function lossInWords(theme: Theme, ending: State['ending']): { title: string; text: string } | undefined {
  const lost = viewOf(theme, ending)?.lost;
  return lost && { title: translate(lost[0]), text: translate(lost[1]) };
}

/** What stands on a cell and never moves. */
const fixtureOn = (theme: Theme, cell: Cell): Thing | undefined =>
  thingsOn(cell).find(({ kind }) => /^(block|growth)$/.test(kind) || viewOf(theme, kind)?.rules.layer === 'fixture');

function teleportInWords(to: Place): string {
  const [row, column] = [to.row + 1, to.col + 1];
  return t`teleports to row ${row} column ${column}`;
}

export function describeCell(theme: Theme, cell: Cell): string {
  const content = cell.piece ? thingOf(cell.piece) : fixtureOn(theme, cell);
  const others = [cell.piece, cell].flatMap(plugInsOf).filter(({ kind }) => kind !== content?.kind);
  const tile = cell.tiles && thingName(theme, { kind: 'tile', state: cell.tiles });
  return joinPhrases([
    content ? thingName(theme, content) : cell.hole ? t`Hole` : t`Empty`,
    cell.chained && t`chained`,
    ...others.map((thing) => thingName(theme, thing)),
    tile && t`on ${tile}`,
    cell.treasure !== null && t`over treasure`,
    cell.teleportTo && teleportInWords(cell.teleportTo),
  ]);
}

export const mirrorCells = (theme: Theme, state: State, selected: number | undefined): MirrorCell[][] =>
  cells(state).map((row) =>
    row.map((cell) => {
      const fixed = cell.hole || !!fixtureOn(theme, cell);
      const covered = plugInsOf(cell).some(({ kind }) => viewOf(theme, kind)?.rules.layer === 'cover');
      return {
        piece: cell.piece?.type === 'gem' ? cell.piece.color : cell.piece || fixed ? 'x' : '',
        label: describeCell(theme, cell),
        locked: fixed || covered || cell.chained,
        selected: !!cell.piece && cell.piece.id === selected,
      };
    }),
  );

function describeEvent(theme: Theme, event: Event, before?: Event): string[] {
  switch (event.type) {
    case 'created': {
      const piece = thingName(theme, thingOf(event.piece));
      return [t`Made: ${piece}.`];
    }
    case 'turned': {
      const direction = directionName(event.gravity);
      return [t`Pieces now fall ${direction}.`];
    }
    case 'flew': {
      const [row, column] = [event.to.row + 1, event.to.col + 1];
      return [t`Flew to row ${row} column ${column}.`];
    }
    case 'moves-added':
      return [plural({ moves: event.moves }, { one: '# move added.', other: '# moves added.' })];
    case 'shuffled':
      return [before?.type === 'boosted' ? t`Shuffled.` : t`No moves, so the board was reshuffled.`];
    default:
      return [];
  }
}

function describeGoal(theme: Theme, progress: GoalProgress, config?: Config): string {
  const [goal, left] = [goalName(theme, progress, config), formatNumber(progress.left)];
  return t`${goal}: ${left} to go.`;
}

function reportsOf(theme: Theme, events: readonly Event[], state: State): string[] {
  const things = cells(state).flat().flatMap(thingsOn);
  return (theme.mechanics ?? []).flatMap((view) => {
    const { name } = view.rules;
    const states = things.filter(({ kind }) => kind === name).map((thing) => thing.state);
    return view.report?.(nameOf(theme, name), states, events) ?? [];
  });
}

/** What a move came to, for a screen reader. */
export function describeTurn(theme: Theme, events: readonly Event[], state: State, config?: Config): string {
  const clearings = events.filter((event) => event.type === 'cleared');
  const cleared = formatNumber(clearings.reduce((sum, { cells }) => sum + cells.length, 0));
  const [waves, score, { movesLeft }] = [clearings.length, formatNumber(state.score), state];
  return [
    waves &&
      plural(waves, {
        1: `Cleared ${cleared}.`,
        one: `Cleared ${cleared} in # wave.`,
        other: `Cleared ${cleared} in # waves.`,
      }),
    ...events.flatMap((event, index) => describeEvent(theme, event, events[index - 1])),
    ...reportsOf(theme, events, state),
    t`Score ${score}.`,
    ...state.goals.map((goal) => describeGoal(theme, goal, config)),
    ...(movesLeft === null ? [] : [plural(movesLeft, { one: '# move left.', other: '# moves left.' })]),
    lossInWords(theme, state.ending)?.text,
    ...{ playing: [], won: [t`Level won.`], lost: [t`Game over.`] }[state.status],
  ]
    .filter(Boolean)
    .join(' ');
}
