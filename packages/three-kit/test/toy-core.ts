import { fail, type GameState, ok, type Rules, replayWith } from '../src/rules';

export interface Config {
  readonly target: number;
}

export interface State extends GameState, Config {
  readonly total: number;
  readonly moves: number;
}

const stateOf = (target: number, total: number, moves: number): State => ({
  rules: 'toy',
  version: 1,
  status: total < target ? 'playing' : total === target ? 'won' : 'lost',
  target,
  total,
  moves,
});

/** Add 1, 2 or 3 at a time, and land on the target in few moves. To pass it is to lose. */
export const toy: Rules<Config, State, number, string> = {
  RULES: 'toy',
  VERSION: 1,
  create: ({ target }) => ok(stateOf(target, 0, 0)),
  legalMoves: ({ status }) => (status === 'playing' ? [1, 2, 3] : []),
  apply(state, move) {
    if (!toy.legalMoves(state).includes(move)) return fail('illegal-move', `cannot add ${move}`);
    const next = stateOf(state.target, state.total + move, state.moves + 1);
    return ok({ state: next, events: [`${state.total} to ${next.total}`] });
  },
  serialize: (state) => JSON.stringify(state),
  deserialize: (text) => ok(JSON.parse(text)),
  replay: (record) => replayWith(toy, record),
  cells: ({ total }) => [[total]],
  rankOf: ({ moves }) => ({ score: moves, better: 'lower' }),
  formatBoard: ({ total }) => String(total),
  configKey: ({ target }) => ok(String(target)),
};
