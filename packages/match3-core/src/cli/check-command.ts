import { parseArgs } from 'node:util';
import { unwrap } from '@puzzle/engine';
import { clearProgress, showProgress } from '@puzzle/engine/cli';
import { checkLevelWith } from '../tools/check-level';
import { type Problem, problem } from '../tools/problem';
import { loadMechanics } from './load-modules';
import { type Entry, headingOf, readLevels, SHARED_FLAGS } from './read-levels';
import { count } from './wording';

/** Ids are unique within a pack. Across packs they need be only if the packs are of one game. */
function sharedId(entry: Entry, entries: readonly Entry[]): Problem[] {
  const first = entries.find(({ id }) => id === entry.id);
  return first && first !== entry ? [problem('warning', 'shared-id', `its id is also that of ${first.label}`)] : [];
}

export async function checkCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: SHARED_FLAGS, allowPositionals: true });
  const mechanics = await loadMechanics(values.rules);
  const entries = await readLevels(positionals, values.level, mechanics);
  const checked = entries.map((entry, index) => {
    showProgress(`level ${index + 1} of ${entries.length}`);
    return { entry, problems: [...unwrap(checkLevelWith(mechanics, entry.config)), ...sharedId(entry, entries)] };
  });
  clearProgress();

  if (values.json)
    console.log(JSON.stringify(checked.map(({ entry, problems }) => ({ ...headingOf(entry), problems }))));
  else {
    for (const { entry, problems } of checked) {
      for (const { severity, message } of problems) console.log(`${entry.label}: ${severity}: ${message}`);
    }
  }
  const errors = checked.flatMap(({ entry, problems }) =>
    problems.filter(({ severity }) => severity === 'error').map(({ message }) => `${entry.label}: ${message}`),
  );
  if (errors.length) throw new Error(`${count(errors.length, 'error')}, the first in ${errors[0]}`);
  if (!values.json) console.log(`${count(entries.length, 'level')} checked, no errors`);
}
