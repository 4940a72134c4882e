import { it } from 'vitest';
import { checkMixes } from './open-mixes';

it('keeps the contract, and events alone rebuild the board, in any mix of rules', () => checkMixes(8));
