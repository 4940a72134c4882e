// Writes the leaderboard's allow-list from the games' levels, modes and dailies.
import '../release/one-line-errors';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ALLOW_LIST } from '../../tooling/site/allow-list';
import { allowListOf } from './ranked-games';

const allowList = await allowListOf(fileURLToPath(new URL('../../apps', import.meta.url)));
mkdirSync(dirname(ALLOW_LIST), { recursive: true });
writeFileSync(ALLOW_LIST, `${JSON.stringify(allowList)}\n`);
