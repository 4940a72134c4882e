import { describeVersions } from '@puzzle/engine/version-contract';
import { vi } from 'vitest';
import { rules } from '../src/rules';

// With one version more than exists, a state that is stamped with the newest instead of its own shows up.
vi.mock('../src/stamp', async (original) => {
  const stamp = await original<typeof import('../src/stamp')>();
  return { ...stamp, VERSION: stamp.VERSION + 1 };
});

describeVersions(rules, { board: '..B. AAB. .... ....' });
