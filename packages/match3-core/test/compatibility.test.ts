// Older ways of calling the package. The type check covers this file, since they must also go on compiling.
import { expect, it } from 'vitest';
import { type Config, configKey, create, type Milestones, parsePack, rules, serialize, unwrap } from '../src/index';

const withMilestones = (milestones: Milestones): Config => ({ moves: 5, milestones });
const OLD = withMilestones({ first: 100, growth: 50, moves: 2 });

it.each<Milestones>([
  { first: 100, increase: 50, moves: 2 },
  { first: 100, increase: 50, growth: 50, moves: 2 },
])('gives %j the key and the save of the old spelling', (milestones) => {
  const config = withMilestones(milestones);
  expect(unwrap(configKey(config))).toBe(unwrap(configKey(OLD)));
  expect(serialize(unwrap(create(config)))).toBe(serialize(unwrap(create(OLD))));
});

const packOf = (config: unknown): string => JSON.stringify({ name: 'Pack', levels: [{ id: 'a', name: 'A', config }] });

it('leaves growth in a pack that has it, for code that reads it as a number', () => {
  const read = ({ growth }: Milestones): number => growth;
  const { milestones } = unwrap(parsePack(packOf(OLD))).levels[0].config;
  expect(milestones && read(milestones)).toBe(50);
});

it('calls a pack invalid whose milestones have neither name', () => {
  // @ts-expect-error: one of the two names is needed
  const config = withMilestones({ first: 100, moves: 2 });
  expect(parsePack(packOf(config))).toMatchObject({ error: { code: 'invalid-pack' } });
});

it('takes create and configKey as array callbacks', () => {
  const configs: Config[] = [{ rows: 4 }, { rows: 5 }, { rows: 6 }];
  for (const games of [configs.map(create), configs.map(rules.create)]) {
    expect(games.map((game) => unwrap(game).rows)).toEqual([4, 5, 6]);
  }
  expect(new Set(configs.map(configKey).map(unwrap)).size).toBe(3);
});
