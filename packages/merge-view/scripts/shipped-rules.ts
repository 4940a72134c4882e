import { parsePack } from '@puzzle/merge-core';

/** What the build checks a game's packs with. */
export const rules: { parsePack: typeof parsePack } = { parsePack };
