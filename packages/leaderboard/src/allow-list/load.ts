import { fileURLToPath } from 'node:url';
import type { ListKey } from '../ids';
import type { RulesRunner } from '../replay/rules-runner';
import { AllowList, type NamedConfig, type Series } from './allow-list';
import { dayOf } from './dates';
import { readAllowListFile } from './file';

type Keys = Pick<RulesRunner, 'versions' | 'lookUp'>;

/** A config must suit the newest version of its rules. Older ones are ranked too, where it suits them. */
async function keysOf({ versions, lookUp }: Keys, rules: string, config: unknown): Promise<ListKey[]> {
  const keyAt = (version: number): Promise<ListKey> => lookUp(JSON.stringify({ rules, version, config }), 'allow-list');
  const newest = Object.hasOwn(versions, rules) ? versions[rules] : 1;
  const listKeys = [await keyAt(newest)];
  for (let version = 1; version < newest; version++) listKeys.push(...(await keyAt(version).then(Array.of, () => [])));
  return listKeys;
}

/** Reads an allow-list, and has the rules work out which lists it means. */
export async function loadAllowList(location: string | URL, runner: Keys): Promise<AllowList> {
  const path = location instanceof URL ? fileURLToPath(location) : location;
  const { lists = [], dailies = [] } = await readAllowListFile(path);
  // Dailies repeat the configs of levels.
  const known = new Map<string, ListKey[]>();
  async function resolve(field: string, rules: string, config: unknown): Promise<ListKey[]> {
    const text = JSON.stringify([rules, config]);
    const listKeys =
      known.get(text) ??
      (await keysOf(runner, rules, config).catch((error: Error) => {
        throw new Error(`${path}: allow-list.${field}: ${error.message}`);
      }));
    known.set(text, listKeys);
    return listKeys;
  }

  const configs: NamedConfig[] = [];
  for (const [index, { name, rules, config }] of lists.entries()) {
    for (const listKey of await resolve(`lists[${index}]`, rules, config)) configs.push({ name, listKey });
  }
  const series: Series[] = [];
  for (const [index, { name, rules, from, days }] of dailies.entries()) {
    const resolved: Series['days'][number][] = [];
    for (const [day, { config, seed }] of days.entries()) {
      resolved.push({ listKeys: await resolve(`dailies[${index}].days[${day}]`, rules, config), seed });
    }
    series.push({ name, firstDay: dayOf(from), days: resolved });
  }
  return new AllowList(configs, series);
}
