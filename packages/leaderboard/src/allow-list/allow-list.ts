import { type ListKey, listId } from '../ids';
import type { ListReport } from '../store/reports';
import { dateOf, lastDayBegun } from './dates';

/** A config under one version of its rules. */
export interface NamedConfig {
  readonly name: string;
  readonly listKey: ListKey;
}

export interface Series {
  readonly name: string;
  readonly firstDay: number;
  /** `listKeys` has one for each version of the rules. */
  readonly days: readonly { readonly listKeys: readonly ListKey[]; readonly seed: number | 'date' }[];
}

interface Daily {
  readonly name: string;
  /** The last day on which it was the daily, since a series repeats. */
  readonly day: number;
}

/** The lists that a server ranks, and their names. */
export class AllowList {
  /** By the id of its all-time list. */
  readonly #configs: ReadonlyMap<string, NamedConfig>;
  /** By the id of its seed list and, if its config is only a daily's, of its all-time list. */
  readonly #dailies = new Map<string, Daily>();
  #lastDayAdded: number;

  constructor(
    configs: readonly NamedConfig[],
    private readonly series: readonly Series[],
    private readonly now: () => number = Date.now,
  ) {
    // Reversed, so that the first of two names for a config stands.
    this.#configs = new Map(configs.toReversed().map((config) => [listId(config.listKey), config]));
    this.#lastDayAdded = Math.min(...series.map(({ firstDay }) => firstDay)) - 1;
  }

  /** Whether a game with these lists is ranked. */
  allows(ids: { readonly allTime: string; readonly seed: string }): boolean {
    return this.#configs.has(ids.allTime) || this.dailyOf(ids.seed) !== undefined;
  }

  /** The daily that a list ranks, if its date has begun anywhere on Earth. */
  dailyOf(id: string): Daily | undefined {
    const lastDay = lastDayBegun(this.now());
    while (this.#lastDayAdded < lastDay) this.#addDay(++this.#lastDayAdded);
    return this.#dailies.get(id);
  }

  /** A list that is not allowed has no name. A seed list that is no daily's can be named only from its `stored` row. */
  nameOf(id: string, stored?: Pick<ListReport, 'rules' | 'version' | 'seed'>): string | undefined {
    const name = (this.#configs.get(id) ?? this.dailyOf(id))?.name;
    if (name !== undefined || !stored || stored.seed === null) return name;
    const { rules, version, seed } = stored;
    for (const { name, listKey } of this.#configs.values()) {
      if (listKey.rules !== rules || listKey.version !== version) continue;
      if (listId({ ...listKey, seed }) === id) return `${name}, seed ${seed}`;
    }
    return undefined;
  }

  #addDay(day: number): void {
    const date = dateOf(day);
    for (const { name, firstDay, days } of this.series) {
      if (day < firstDay) continue;
      const { listKeys, seed } = days[(day - firstDay) % days.length];
      for (const listKey of listKeys) {
        const id = listId({ ...listKey, seed: seed === 'date' ? Number(date.replaceAll('-', '')) : seed });
        this.#dailies.set(id, { name: `${name}, ${date}`, day });
        const allTime = listId(listKey);
        if (!this.#configs.has(allTime)) this.#dailies.set(allTime, { name: `${name}, ${date}, any seed`, day });
      }
    }
  }
}
