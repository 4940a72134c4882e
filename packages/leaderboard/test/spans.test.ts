import { Random } from '@puzzle/engine';
import { expect, onTestFinished, test } from 'vitest';
import { addLevelsToHold, capacityOf } from '../src/store/balance';
import { addEntry, deleteEntry } from '../src/store/entries';
import { openDatabase } from '../src/store/open-database';
import { positionOf } from '../src/store/position';
import { countAhead } from '../src/store/spans';
import { onBoth } from './support/databases';

const DISTRIBUTIONS = {
  tied: () => 5,
  rising: (arrival) => arrival,
  'clustered, huge and negative': (_, random) => random.pick([-1e15, 0, 1e15]) + random.below(4),
};

/** Every span counts just its entries, lies within one span above, and is neither overfull nor sparse. */
async function expectSound(tables, list, positions) {
  const sorted = positions.toSorted();
  const spans = await tables.selectFrom('spans').selectAll().orderBy('start').execute();
  for (let level = 1; level <= list.height; level++) {
    const row = spans.filter((span) => span.level === level);
    const parents = ['', ...spans.filter((span) => span.level === level + 1).map(({ start }) => start)];
    const inside = row.map(({ start }, at) => sorted.filter((p) => p >= start && p < (row[at + 1]?.start ?? 'z')));
    expect(row.map(({ size }) => size)).toEqual(inside.map(({ length }) => length));
    expect(row.map(({ start }) => start)).toEqual(expect.arrayContaining(parents));
    const isSparse = ({ start, size }) => size < capacityOf(level) / 4 && !parents.includes(start);
    expect(row.filter((span) => span.size > capacityOf(level) || isSparse(span))).toEqual([]);
  }
  for (let index = 0; index < sorted.length; index += 97) {
    expect(await countAhead(tables, list, sorted[index])).toBe(index);
  }
  expect(await countAhead(tables, list, 'z')).toBe(sorted.length);
}

onBoth((newDatabase) => {
  test.for(Object.keys(DISTRIBUTIONS))('counts stay true and balanced through churn: %s scores', async (name) => {
    const database = openDatabase(await newDatabase(), 50_000);
    onTestFinished(database.close);
    await database.migrate();
    const random = new Random(1);
    const positions: string[] = [];
    let arrival = 0;
    function newEntry() {
      const score = DISTRIBUTIONS[name](++arrival, random);
      const position = positionOf({ score, better: 'higher', lost: false }, arrival);
      positions.push(position);
      return { list: 'list', position, player: `${arrival}`, score };
    }

    await database.write(async (tables) => {
      // Just short of needing a second level.
      const list = { id: 'list', total: capacityOf(2) - 100, height: 0 };
      await tables
        .insertInto('entries')
        .values(Array.from({ length: list.total }, newEntry))
        .execute();
      list.height = await addLevelsToHold(tables, list, list.total);
      expect(list.height).toBe(1);
      for (let count = 0; count < 300; count++) await addEntry(tables, list, newEntry());
      expect(list.height).toBe(2);
      await expectSound(tables, list, positions);

      // Drains the second half from its start, until it must join the first.
      const uppers = tables.selectFrom('spans').selectAll().where('level', '=', 2).orderBy('start');
      const [, second] = await uppers.execute();
      const leaving = positions.sort().splice(positions.indexOf(second.start), second.size - capacityOf(2) / 4 + 1);
      for (const position of leaving) await deleteEntry(tables, list, position);
      expect(await uppers.execute()).toHaveLength(1);
      await expectSound(tables, list, positions);

      for (let count = 0; count < 200; count++) {
        await deleteEntry(tables, list, positions.splice(random.below(300), 1)[0]);
        await addEntry(tables, list, newEntry());
      }
      await expectSound(tables, list, positions);
    });
  });
});
