import { test } from 'vitest';
import { ROOT, run } from './support/workspace';

test('knip finds no unused file, export or dependency', () => run(ROOT, ['knip', '--no-progress']));
