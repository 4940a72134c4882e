import { join } from 'node:path';
import { runnerImport } from 'vite';
import { workspaceAliases } from '../../config/aliases';
import { viteWords } from '../../config/words';

export interface Named {
  readonly name: string;
  readonly config: unknown;
}

/** Through Vite, since a game's source may use the macros for its words. */
async function exportsOf<Exports>(app: string, file: string): Promise<Exports> {
  const settings = { plugins: [viteWords()], resolve: { alias: workspaceAliases } };
  return (await runnerImport<Exports>(join(app, 'src', file), settings)).module;
}

/** The config of City Blocks' first mode and of its dailies: every default of its rules. */
export const CLASSIC_CITY = {};

/** The ranked modes of the games that have any, by the name of the game's folder. */
export const MODES: Readonly<Partial<Record<string, (app: string) => Promise<Named[]>>>> = {
  async 'city-blocks'(app) {
    const { METROPOLIS } = await exportsOf<{ METROPOLIS: unknown }>(app, 'metropolis.ts');
    return [
      { name: 'All cities', config: CLASSIC_CITY },
      { name: 'Metropolis', config: METROPOLIS },
    ];
  },
  async 'fruity-party'(app) {
    const { scoreAttack } = await exportsOf<{ scoreAttack: Named }>(app, 'score-attack.ts');
    return [{ name: 'Score Attack', config: scoreAttack.config }];
  },
};
