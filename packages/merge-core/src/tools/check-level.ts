import { ok, type Result, unwrap } from '@puzzle/engine';
import { type Place, placeOf } from '../cell';
import type { CountedGoal, OpenConfig } from '../config/config';
import { readConfig, type Setup } from '../config/read-config';
import { tablesOf } from '../config/tables';
import { startGame } from '../create';
import { BLOCKED, buildingKind, EMPTY } from '../piece';
import { groupAround } from '../turn/groups';
import { playRuns, winsIn } from './play-runs';
import { Supply } from './supply';

/** Something wrong with a level. A `warning` is odd, but may be meant. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: 'unplayable' | 'unreachable' | 'cut-off' | 'never-won' | 'shared-id';
  readonly message: string;
  readonly cells: readonly Place[];
}

const TRIAL = { seed: 0, first: 0, end: 8, maxPlacements: 300 };

const problem = (
  severity: Problem['severity'],
  code: Problem['code'],
  message: string,
  cells: Place[] = [],
): Problem => ({
  severity,
  code,
  message,
  cells,
});

function whyUnreachable(goal: CountedGoal, supply: Supply): string | undefined {
  if (goal.type === 'rubble' && !supply.canClearRubble)
    return 'asks to clear rubble, but there is no remover and mergesClearRubble is off';
  const [most, what] =
    goal.type === 'build'
      ? [supply.made(buildingKind(goal.tier, goal.chain)), `of tier ${goal.chain ?? ''}${goal.tier}`]
      : {
          population: [supply.population, 'people'],
          rubble: [supply.rubble, 'heaps of rubble'],
          trap: [supply.wanderers, 'wanderers'],
        }[goal.type];
  return goal.count > Number(most)
    ? `asks for ${goal.count} ${what}, but the level can give at most ${most}`
    : undefined;
}

/** Land that blocked cells part from the rest, in patches too small for any merge. */
function cutOff({ settings, kinds }: Setup): Problem[] {
  const tables = tablesOf(settings);
  const land = kinds.map((kind) => (kind === BLOCKED ? BLOCKED : EMPTY));
  const smallest = Math.min(...tables.groupSizes.filter(Boolean));
  const cells = [...land.keys()]
    .filter((cell) => land[cell] === EMPTY && groupAround(land, tables, cell, EMPTY).length + 1 < smallest)
    .map((cell) => placeOf(cell, tables.cols));
  if (!cells.length) return [];
  const [{ row, col }] = cells;
  const others = cells.length > 1 ? ` and ${cells.length - 1} more` : '';
  return [problem('warning', 'cut-off', `nothing can merge on row ${row}, column ${col}${others}`, cells)];
}

/** What is wrong with a level that `create` accepts: goals that cannot be met, and land that is of no use. */
export function checkLevel(config: OpenConfig): Result<readonly Problem[]> {
  const read = readConfig(config);
  if (!read.ok) return read;
  const setup = read.value;
  const { status } = startGame(setup, 0);
  if (status !== 'playing') return ok([problem('error', 'unplayable', `the game is ${status} before its first move`)]);
  const supply = new Supply(setup);
  const errors = (setup.settings.goals ?? []).flatMap((goal, index) => {
    const cause = whyUnreachable(goal, supply);
    return cause ? problem('error', 'unreachable', `goals[${index}] ${cause}`) : [];
  });
  const isTried = setup.settings.goals && !errors.length;
  const isNeverWon = isTried && !winsIn(unwrap(playRuns(setup, 'lookahead', TRIAL))).length;
  const neverWon = `the look-ahead bot won none of ${TRIAL.end} games, each of up to ${TRIAL.maxPlacements} placements`;
  return ok([...errors, ...cutOff(setup), ...(isNeverWon ? [problem('warning', 'never-won', neverWon)] : [])]);
}
