import { canonicalJson, fail, ok, Random, type Result, unwrap } from '@puzzle/engine';
import type { Action } from '../action';
import { apply, legalActions } from '../apply';
import { cells } from '../cells';
import type { OpenConfig } from '../config/config';
import type { Available } from '../config/read-level';
import { createWith } from '../create';
import type { OpenEvent } from '../event';
import { replayRecord } from '../replay';
import { deserializeWith, serialize } from '../save';
import { RULES } from '../stamp';
import type { OpenState } from '../state';
import { type LiveBoard, playEvent } from './play-events';

export interface ContractOptions {
  /** Random games to play. 20 by default. */
  readonly games?: number;
  /** The most actions in each. 30 by default. */
  readonly actions?: number;
  /** Plays a mechanic's own event on the board, for one that gives such events instead of `changed`. */
  readonly playEvent?: (board: LiveBoard, event: never) => void;
}

/** What the games covered, to show whether a mechanic took part in them. */
export interface ContractReport {
  readonly actions: number;
  /** How many there were of each type. */
  readonly events: Readonly<Record<string, number>>;
}

function expectSame(actual: unknown, expected: unknown, broken: string): void {
  if (canonicalJson(actual) !== canonicalJson(expected)) throw new Error(broken);
}

/** Every action that names this board's cells, legal or not, with each pair one way round. */
function candidatesFor({ rows, cols }: OpenState): Action[] {
  const places = Array.from({ length: rows * cols }, (_, cell) => ({ row: Math.floor(cell / cols), col: cell % cols }));
  const pairs = places.flatMap((from) => [
    { from, to: { ...from, col: from.col + 1 } },
    { from, to: { ...from, row: from.row + 1 } },
  ]);
  return [
    ...pairs.flatMap((pair): Action[] => [pair, { use: 'swap', ...pair }]),
    ...places.flatMap((at): Action[] => [{ tap: at }, { use: 'hammer', at }]),
    { use: 'shuffle' },
    { use: 'moves' },
    { stop: true },
  ];
}

function checkLegalActions(state: OpenState): void {
  const taken = candidatesFor(state).filter((action) => {
    const step = apply(state, action);
    if (!step.ok && step.error.code === 'callback-failed') throw new Error(step.error.message);
    return step.ok;
  });
  expectSame(
    taken.map(canonicalJson).sort(),
    legalActions(state).map(canonicalJson).sort(),
    'apply and legalActions disagree',
  );
}

function checkEvents(
  before: OpenState,
  after: OpenState,
  events: readonly OpenEvent[],
  options: ContractOptions,
): void {
  const board: LiveBoard = JSON.parse(JSON.stringify(cells(before)));
  const left = before.goals.map((goal) => goal.left);
  let { score } = before;
  for (const event of JSON.parse(JSON.stringify(events))) {
    playEvent(board, event);
    options.playEvent?.(board, event as never);
    if (event.type === 'progressed') left[event.goal] = event.left;
    if (/^(cleared|converted|delivered|scored)$/.test(event.type)) score += event.points ?? 0;
  }
  expectSame(board, cells(after), 'the events do not rebuild the board');
  expectSame(
    [score, left],
    [after.score, after.goals.map((goal) => goal.left)],
    'the events do not give the score and the goals',
  );
}

function checkAction(
  available: Available,
  before: OpenState,
  action: Action,
  options: ContractOptions,
): { state: OpenState; events: readonly OpenEvent[] } {
  const saved = serialize(before);
  const step = unwrap(apply(before, action));
  expectSame(serialize(before), saved, 'the action has changed the state before it');
  checkEvents(before, step.state, step.events, options);
  const loaded = unwrap(deserializeWith(available, saved));
  expectSame(cells(loaded), cells(before), 'a save does not give back the board: does each token read what it writes?');
  const again = unwrap(apply(loaded, action));
  expectSame(
    [serialize(again.state), again.events],
    [serialize(step.state), step.events],
    'the action plays differently from a save: is there chance or state from outside the game?',
  );
  return step;
}

export function checkContractWith(
  available: Available,
  config: OpenConfig,
  options: ContractOptions = {},
): Result<ContractReport> {
  const { games = 20, actions: most = 30 } = options ?? {};
  const report = { actions: 0, events: {} as Record<string, number> };
  for (let seed = 0; seed < games; seed++) {
    const start = createWith(available, config, seed);
    if (!start.ok) return start;
    const random = new Random(seed);
    const moves: Action[] = [];
    let state = start.value;
    try {
      checkLegalActions(state);
      for (let legal = legalActions(state); legal.length && moves.length < most; legal = legalActions(state)) {
        // By kind first, or the hammer's many cells would crowd out the rest.
        const kindOf = (action: Action): string => ('use' in action ? action.use : Object.keys(action)[0]);
        const kinds = [...new Set(legal.map(kindOf))].filter((each) => each !== 'stop' || moves.length === most - 1);
        const kind = random.pick(kinds);
        const action = random.pick(legal.filter((each) => kindOf(each) === kind));
        moves.push(action);
        const step = checkAction(available, state, action, options);
        for (const { type } of step.events) report.events[type] = (report.events[type] ?? 0) + 1;
        state = step.state;
      }
      checkLegalActions(state);
      const record = JSON.parse(JSON.stringify({ rules: RULES, version: state.version, config, seed, moves }));
      expectSame(
        serialize(unwrap(replayRecord(available, record))),
        serialize(state),
        'a replay differs from live play',
      );
    } catch (error) {
      return fail(
        'contract-broken',
        `with seed ${seed} and the actions ${JSON.stringify(moves)}: ${(error as Error).message}`,
      );
    }
    report.actions += moves.length;
  }
  return ok(report);
}
