import { expect, test, vi } from 'vitest';
import { contentOf } from '../src/play/levels';

const files = ['10-ten.json', '2-two.json', '1-one.json'];
const packOf = (file) => JSON.stringify({ name: file, levels: [{ id: file, name: 'A {name}', config: { moves: 5 } }] });

function content() {
  const texts = Object.fromEntries(files.map((file) => [file, vi.fn(async () => packOf(file))]));
  const outlines = Object.fromEntries(files.map((file) => [file, [file]]));
  return { texts, ...contentOf({ packs: { outlines, texts } }) };
}

test('a tenth pack comes after the second', () => {
  expect(content().levels.ids).toEqual(['1-one.json', '2-two.json', '10-ten.json']);
});

test('a level downloads its own chapter and no other, and keeps a name that no catalogue has', async () => {
  const { levels, texts } = content();
  expect(await levels.load(1)).toMatchObject({ id: '2-two.json', chapter: 1, name: 'A {name}', config: { moves: 5 } });
  expect(files.filter((file) => texts[file].mock.calls.length)).toEqual(['2-two.json']);
});
