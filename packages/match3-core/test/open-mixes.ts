import { Random } from '@puzzle/engine';
import { expect } from 'vitest';
import { createRules, unwrap } from '../src/index';
import { conveyor, countdown, cupboard, seal } from '../src/mechanics/index';
import { OTHER_MECHANICS } from './other-mechanics';
import { randomConfig } from './random-config';

const rules = createRules({ mechanics: [conveyor, countdown, cupboard, seal, ...OTHER_MECHANICS] });
const TOKENS = '.% .!3 .!9& .~r .~r G G3 G2& G? .^ .^3 I^2 .J #J Ta Tb Ra Rb2 .? .-? M'.split(' ');

/** Any mix of the old rules, the new ones and the plug-ins. */
function openConfig(random) {
  const withPlugIns = random.below(4) > 0;
  const config = randomConfig(random, withPlugIns ? TOKENS : ['.%']);
  const board = config.board.map((row) => row.split(' '));
  if (withPlugIns && random.below(2))
    for (const part of [0, 1, 2, 3])
      board[1 + (part >> 1)][part & 1] = `C2${board[1 + (part >> 1)][part & 1].match(/[<>]\d/)?.[0] ?? ''}`;
  if (withPlugIns) for (const col of [1, 2, 3]) board[0][col] = board[0][col].replace(/^(?!x)[^~]*$/, '$&~r');
  return {
    ...config,
    board: board.map((row) => row.join(' ')),
    mechanics: withPlugIns ? rules.mechanics.map(({ name }) => name) : [],
    goals: [...config.goals, { type: random.pick(withPlugIns ? ['jam', 'made', 'egg'] : ['made', 'fired']), count: 3 }],
    arrivals: withPlugIns
      ? [
          random.pick([
            { type: 'countdown', token: '!4' },
            { type: 'egg', token: 'G2' },
          ]),
        ].map((each) => ({ ...each, count: 3, every: 1 }))
      : config.arrivals,
    specials: {
      ...config.specials,
      ...random.pick([{}, { square: 'propeller' }, { square: 'line', five: 'propeller' }]),
    },
    firing: random.pick(['match', 'tap']),
    startSpecials: random.pick([[], ['propeller', 'line', 'clearer']]),
    weights: { a: 1 + random.below(3) },
    boosters: { hammer: 2, swap: 2, shuffle: 1, moves: 1 },
    stoppable: true,
  };
}

/** Checks the contract on that many random levels, and that between them they gave every rare event. */
export function checkMixes(levels) {
  const seen = new Set();
  for (let seed = 0; seed < levels; seed++) {
    const config = openConfig(new Random(seed));
    const report = rules.checkContract(config, { games: 1, actions: 14 });
    if (report.error?.code === 'teleporter-loop') continue;
    expect(report.error, JSON.stringify(config)).toBeUndefined();
    for (const type of Object.keys(report.value.events)) seen.add(type);
    unwrap(rules.simulate(config, { deals: 1, maxMoves: 3, bot: seed % 10 ? 'greedy' : 'lookahead' }));
  }
  expect([...seen]).toEqual(
    expect.arrayContaining('boosted moves-added flew changed moved scored exploded taken shuffled ended'.split(' ')),
  );
}
