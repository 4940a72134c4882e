import type { AllowList } from '../allow-list/allow-list';
import { loadAllowList } from '../allow-list/load';
import { ID } from '../ids';
import { settingsOf } from '../options';
import { startRulesRunner } from '../replay/rules-runner';
import type { Database } from '../store/database';
import { playerTagged } from '../store/reports';
import { TAG } from '../store/tags';

export const COMMON_FLAGS = { db: { type: 'string' }, json: { type: 'boolean', default: false } } as const;
export const ALLOW_FLAGS = { allow: { type: 'string' }, rules: { type: 'string', multiple: true } } as const;

/** The values of a flag that may be repeated, or hold several apart by commas. */
export const listed = (values: string[] | undefined): string[] | undefined =>
  values?.flatMap((value) => value.split(',')).map((value) => value.trim());

export function only(name: string, positionals: readonly string[]): string {
  if (positionals.length === 1 && positionals[0]) return positionals[0];
  throw new Error(`give one ${name} (see --help)`);
}

export function listIdIn(name: string, text: string): string {
  if (ID.test(text)) return text.toLowerCase();
  throw new Error(`${name} must be an id of 32 hex digits, as "lists" prints, not "${text}"`);
}

/** Checks a player's id or tag, and gives the function that finds the whole id. */
export function playerIn(positionals: readonly string[]): (database: Database) => Promise<string> {
  const text = only('PLAYER', positionals);
  const tag = text.replace(/^#/, '').toLowerCase();
  if (!TAG.test(tag))
    throw new Error(`PLAYER must be a tag, or an id of 32 hex digits as "find" prints, not "${text}"`);
  return async ({ read }) => (ID.test(tag) ? tag : read((tables) => playerTagged(tables, tag)));
}

export async function allowListIn(file: string, rules: string[] | undefined): Promise<AllowList> {
  const runner = await startRulesRunner(settingsOf({ rules: listed(rules), workers: 1 }));
  return loadAllowList(file, runner).finally(runner.close);
}
