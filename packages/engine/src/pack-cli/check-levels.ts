import { clearProgress, showProgress } from '../cli';
import { type Entry, headingOf } from './read-levels';
import { count } from './wording';

interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
  readonly cells: readonly unknown[];
}

/** Ids are unique within a pack. Across packs they need be only if the packs are of one game. */
function sharedId<Config>(entry: Entry<Config>, entries: readonly Entry<Config>[]): Problem[] {
  const first = entries.find(({ id }) => id === entry.id);
  if (!first || first === entry) return [];
  return [{ severity: 'warning', code: 'shared-id', message: `its id is also that of ${first.label}`, cells: [] }];
}

/** Prints the problems of each level, and throws if any is an error. */
export function checkLevels<Config>(
  entries: readonly Entry<Config>[],
  check: (config: Config) => readonly Problem[],
  json: boolean | undefined,
): void {
  const checked = entries.map((entry, index) => {
    showProgress(`level ${index + 1} of ${entries.length}`);
    return { entry, problems: [...check(entry.config), ...sharedId(entry, entries)] };
  });
  clearProgress();

  if (json) console.log(JSON.stringify(checked.map(({ entry, problems }) => ({ ...headingOf(entry), problems }))));
  else {
    for (const { entry, problems } of checked) {
      for (const { severity, message } of problems) console.log(`${entry.label}: ${severity}: ${message}`);
    }
  }
  const errors = checked.flatMap(({ entry, problems }) =>
    problems.filter(({ severity }) => severity === 'error').map(({ message }) => `${entry.label}: ${message}`),
  );
  if (errors.length) throw new Error(`${count(errors.length, 'error')}, the first in ${errors[0]}`);
  if (!json) console.log(`${count(entries.length, 'level')} checked, no errors`);
}
