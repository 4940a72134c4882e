import { readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { clearProgress } from '../cli';
import { editPack } from '../pack/edit-pack';
import type { Rate } from '../statistics';
import { type Entry, headingOf } from './read-levels';
import { count, printable } from './wording';

export const TUNE_FLAGS = {
  'win-rate': { type: 'string' },
  out: { type: 'string' },
  'dry-run': { type: 'boolean' },
} as const;

interface TuneValues {
  readonly 'win-rate'?: string;
  readonly out?: string;
  readonly 'dry-run'?: boolean;
  readonly json?: boolean;
}

interface TuneSettings extends TuneValues {
  readonly targets: readonly number[];
  readonly files: readonly string[];
}

interface Tuning {
  readonly moves: number | null;
  readonly stars: readonly number[] | null;
  readonly winRate: Rate;
}

interface Tuned extends Partial<Tuning> {
  readonly entry: Entry<unknown>;
  readonly target: number;
}

function readTargets(text: string | undefined): number[] {
  const targets = (text ?? '')
    .split(',')
    .map((word) => (word.trim().endsWith('%') ? Number(word.trim().slice(0, -1)) / 100 : Number(word)));
  if (targets.every((target) => target > 0 && target < 1)) return targets;
  const given = text === undefined ? '' : `, not "${text}"`;
  throw new Error(`--win-rate must be above 0 and below 1, such as 0.4 or 40%, or several apart by commas${given}`);
}

export function readTuneFlags(values: TuneValues, files: readonly string[]): TuneSettings {
  const targets = readTargets(values['win-rate']);
  if (values.out !== undefined && files.length > 1) throw new Error('--out takes one pack at a time');
  return { ...values, targets, files };
}

/** The targets are spread evenly from the first level to the last, with straight lines between them. */
function targetAt(targets: readonly number[], index: number, levels: number): number {
  const along = levels > 1 ? (index * (targets.length - 1)) / (levels - 1) : 0;
  const [before, after] = [targets[Math.floor(along)], targets[Math.ceil(along)]];
  return before + (after - before) * (along % 1);
}

function rowOf({ entry, target, moves, stars, winRate }: Tuned): string {
  const percent = (rate: number): number => Math.round(rate * 100);
  const heading = printable(`${entry.number}. ${entry.name} (${entry.id})`);
  if (!winRate) return `${heading}: it has no goal, and is left as it is`;
  const won = `${percent(winRate.rate)}% won (${percent(winRate.low)}-${percent(winRate.high)}%) for a target of ${percent(target)}%`;
  if (!moves) return `${heading}: ${won} with any limit, so it is left as it is`;
  return `${heading}: ${count(moves, 'move')}, ${stars ? `stars at ${stars.join(' and ')}, ` : ''}${won}`;
}

/** Through a new file, so that a full disk cannot leave half a pack. */
function replaceFile(file: string, text: string): void {
  const target = statSync(file, { throwIfNoEntry: false }) ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: statSync(target, { throwIfNoEntry: false })?.mode });
    renameSync(draft, target);
  } catch (error) {
    throw new Error(`cannot write ${file}: ${(error as Error).message}`);
  }
}

function writePack(tuned: readonly Tuned[], out: string): void {
  const [{ entry: first }] = tuned;
  // Read again for its byte-order mark, and in case it has been edited in the minutes that tuning takes.
  const text = first.file === '-' ? first.text : readFileSync(first.file, 'utf8');
  if (!text.endsWith(first.text)) throw new Error(`${first.file} has changed since it was read, so it was not written`);
  const edits = tuned.flatMap(({ entry, moves, stars = null }) => (moves ? { index: entry.index, moves, stars } : []));
  if (out === '-') process.stdout.write(editPack(text, edits));
  else replaceFile(out, editPack(text, edits));
}

/** Tunes each level that has goals, reports on it, and writes the packs back. It throws if a target is out of reach. */
export async function tuneLevels<Config extends { readonly goals?: readonly unknown[] }>(
  entries: readonly Entry<Config>[],
  { targets, files, out, json, 'dry-run': isDry }: TuneSettings,
  tune: (entry: Entry<Config>, target: number, heading: string) => Tuning | Promise<Tuning>,
): Promise<void> {
  const outOf = (file: string): string => out ?? file;
  // A pack that goes to standard output has it to itself.
  const report = !isDry && files.map(outOf).includes('-') ? console.error : console.log;
  const tuned: Tuned[] = [];
  for (const [index, entry] of entries.entries()) {
    const target = targetAt(targets, index, entries.length);
    const tuning = entry.config.goals?.length && (await tune(entry, target, `level ${index + 1} of ${entries.length}`));
    tuned.push({ entry, target, ...(tuning || {}) });
    clearProgress();
    if (!json) report(rowOf(tuned[index]));
  }
  if (json) report(JSON.stringify(tuned.map(({ entry, ...result }) => ({ ...headingOf(entry), ...result }))));
  for (const file of isDry ? [] : new Set(entries.map((entry) => entry.file))) {
    writePack(
      tuned.filter(({ entry }) => entry.file === file),
      outOf(file),
    );
  }
  const missed = tuned.filter(({ moves }) => moves === null);
  if (missed.length)
    throw new Error(
      `${count(missed.length, 'level')} cannot reach the target, the first being ${missed[0].entry.label}`,
    );
}
