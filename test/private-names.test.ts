import { expect, test } from 'vitest';
import { withHashNames } from '../config/private-names';

const classWith = (body) =>
  `class Box {\n  private readonly size = 1;\n  constructor(private kit: Kit) {}\n  ${body}\n}`;

test('renames a private member with its uses, and leaves a constructor’s parameter', () => {
  expect(
    withHashNames(classWith('private async grow() { return [...this.size, this.sizes, this.kit, this.grow]; }')),
  ).toBe(
    classWith('async #grow() { return [...this.#size, this.sizes, this.kit, this.#grow]; }').replace(
      'private readonly size',
      'readonly #size',
    ),
  );
});

test.each([
  'same(other: Box) { return other.size === this.size; }',
  'read() { const { kit, size } = this; }',
  "read() { return this['size']; }",
  'write() { Object.assign(this, { size: 2 }); }',
  'copy() { return { ...this }; }',
])('leaves a member that is reached in another way: %s', (body) => {
  expect(withHashNames(classWith(body))).toBe(classWith(body));
});

test('leaves text, and a `this` that is another object', () => {
  const others = "label = '箱 this.size'; part = { size: 2, read() { return this.size; } };";
  const neighbour = '\nclass Bag { size = 3; read = () => this.size; }';
  expect(withHashNames(classWith(`${others} read = () => this.size;`) + neighbour)).toBe(
    classWith(`${others} read = () => this.#size;`).replace('private readonly size', 'readonly #size') + neighbour,
  );
});
