import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = new URL('../src/style/', import.meta.url);

test.each(readdirSync(folder).filter((file) => file.endsWith('.svg')))(
  'the border image %s has no size of its own, which Firefox would distort under zoom',
  (file) => {
    const [root] = readFileSync(new URL(file, folder), 'utf8').match(/<svg[^>]*>/);
    expect(root).toMatch(/^<svg xmlns="[^"]*" viewBox="[^"]*" preserveAspectRatio="none">$/);
  },
);
