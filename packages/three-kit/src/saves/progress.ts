import { signal } from '@preact/signals';
import { canonicalJson, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { dateOf } from '../play/daily';
import { type Best, mergeProgress, merit, type ProgressData } from './merge-progress';
import { recordSchema } from './record-schema';
import { tableOf } from './table-schema';
import type { Vault } from './vault';

const NONE: ProgressData = { bests: {}, peaks: {} };

const stars = z.int().check(z.minimum(0), z.maximum(3));
const better = z.enum(['higher', 'lower']);
const bestSchema = z.looseObject({
  stars,
  game: z.looseObject({
    score: z.number(),
    better,
    aids: z.array(z.string()),
    record: recordSchema,
  }),
});
const schema = z.looseObject({
  bests: tableOf(bestSchema),
  peaks: tableOf(z.number()),
  dailies: z.optional(
    tableOf(
      z.looseObject({ stars, merit: z.number(), better, onTime: z.number(), minutesWest: z.optional(z.number()) }),
    ),
  ),
  dailyGames: z.optional(tableOf(tableOf(z.unknown()))),
});

export const parseProgress = (data: unknown): Result<ProgressData> =>
  validate(schema, data, 'progress', 'invalid-save');

/** Where the best game that was given up is kept. It is apart from the best finished one, which can be ranked. */
export const unfinishedId = (id: string): string => `${id}:unfinished`;

/** What the player has achieved. It is only ever merged, so two tabs cannot undo each other. */
export class Progress {
  private readonly known = signal(NONE);

  constructor(private readonly vault: Vault) {
    this.catchUp();
    vault.watch((name) => name === 'progress' && this.catchUp());
  }

  get data(): ProgressData {
    return this.known.value;
  }

  best(id: string): Best | undefined {
    return Object.hasOwn(this.data.bests, id) ? this.data.bests[id] : undefined;
  }

  /** The best score of a level, a mode or a daily. In endless play it may be from a game that was given up. */
  bestScore(id: string): number | undefined {
    const daily = this.data.dailies?.[dateOf(id) ?? ''];
    if (daily) return daily.better === 'higher' ? daily.merit : 0 - daily.merit;
    const games = [id, unfinishedId(id)].flatMap((each) => this.best(each)?.game ?? []);
    return games.sort((a, b) => merit(b) - merit(a))[0]?.score;
  }

  peak(name: string): number {
    return Object.hasOwn(this.data.peaks, name) ? this.data.peaks[name] : 0;
  }

  /** Keeps `value` if it is above the peak of that name. */
  reach(name: string, value = 1): void {
    if (value > this.peak(name)) this.add({ peaks: { [name]: value } });
  }

  /** How often `name` has been counted, on every device whose progress has come here. */
  total(name: string): number {
    return Object.entries(this.data.peaks).reduce(
      (sum, [key, count]) => (key.startsWith(`${name}#`) ? sum + count : sum),
      0,
    );
  }

  /** Each device counts under a key of its own, so that a merge neither loses nor doubles a count. */
  count(name: string): void {
    const known = this.vault.read('device', (data) => validate(z.number(), data, 'device', 'invalid-save'));
    const device = known ?? crypto.getRandomValues(new Uint32Array(1))[0];
    if (known === undefined) this.vault.write('device', device);
    const key = `${name}#${device.toString(36)}`;
    this.reach(key, this.peak(key) + 1);
  }

  add(more: Partial<ProgressData>): void {
    const merged = [this.stored() ?? NONE, { ...NONE, ...more }].reduce(mergeProgress, this.known.peek());
    this.vault.write('progress', merged);
    this.known.value = merged;
  }

  private catchUp(): void {
    const stored = this.stored();
    if (!stored) return;
    const merged = mergeProgress(this.known.peek(), stored);
    // Two tabs that write at the same moment each miss the other's news. Old dailies' games, which a tab of an
    // earlier release puts back, are no reason to write: the two tabs would answer each other for ever.
    if (canonicalJson(merged) !== canonicalJson(mergeProgress(NONE, stored))) this.vault.write('progress', merged);
    this.known.value = merged;
  }

  private stored(): ProgressData | undefined {
    return this.vault.read('progress', parseProgress);
  }
}
