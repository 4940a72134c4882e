import { createRules, type OpenRules } from '@puzzle/match3-core';
import * as plugIns from '@puzzle/match3-core/mechanics';
import type { Draft } from '../draft/draft';
import { review } from './review';

const rules = createRules({ mechanics: Object.values(plugIns) }) as OpenRules;

addEventListener('message', ({ data }: MessageEvent<Draft>) => {
  for (const step of review(rules, data)) postMessage(step);
});
