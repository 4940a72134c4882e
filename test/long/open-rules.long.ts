import { it } from 'vitest';
import { checkMixes } from '../../packages/match3-core/test/open-mixes';

it('match-3 keeps its contract in 200 mixes of rules and plug-ins', () => checkMixes(200));
