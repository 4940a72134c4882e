import { grid, SPECIALS } from './boards';

const DIRECTIONS = ['down', 'up', 'left', 'right'];
const ODDITIES = 'x x x # #2 #3 I K W _ * .& .& .@& .- .| .+ .@ .= .== .=$ .=$1 #= .E'.split(' ');

/** A level of the rules that need no opting in. `extra` is more tokens to scatter. */
export function randomConfig(random, extra = []) {
  const [rows, cols] = [4 + random.below(6), 4 + random.below(6)];
  const crowding = random.fraction() / 2;
  const tokens = Array.from({ length: rows * cols }, () =>
    random.fraction() < crowding ? random.pick([...ODDITIES, ...extra]) : '.',
  );
  const free = random.shuffle([...tokens.keys()].filter((index) => tokens[index] !== 'x'));
  for (let pair = random.below(4); pair > 0; pair--) for (const end of '<>') tokens[free.pop()] += end + pair;
  for (let spawns = random.pick([0, 0, 1, 3]); spawns > 0; spawns--) tokens[free.pop()] += 'S';
  const direction = () => random.pick(DIRECTIONS);
  return {
    board: grid(rows, cols, (row, col) => tokens[row * cols + col]),
    colors: 3 + random.below(6),
    moves: 4 + random.below(9),
    milestones: { first: 400, growth: 400, moves: 1 },
    goals: [
      { type: 'score', count: 1 + random.below(3000) },
      { type: random.pick(['tile', 'ice', 'growth', 'chain']) },
    ],
    specials: random.pick([{}, SPECIALS, { four: 'cross', corner: 'clearer' }]),
    gravity: random.pick([direction(), { cycle: [direction(), direction()], every: 2 }]),
    arrivals: [{ type: random.pick(['ice', 'item']), count: 2, every: 2 }],
    scoring: { item: 50, spareMove: 20, obstacle: 1, waveStep: random.below(2) },
  };
}
