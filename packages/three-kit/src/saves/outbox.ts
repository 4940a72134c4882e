import { type GameRecord, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { recordSchema } from './record-schema';
import type { Vault } from './vault';

/** A finished game that waits to be sent. */
export interface PendingScore {
  /** The id of its deal. */
  readonly deal: string;
  /** Higher is better. */
  readonly merit: number;
  readonly record: GameRecord;
}

const schema = z.array(z.looseObject({ deal: z.string(), merit: z.number(), record: recordSchema }));

/** A tenth of what a browser gives an origin, which five games may share. */
const MAX_CHARACTERS = 500_000;

export const sameScore = (a: PendingScore, b: PendingScore): boolean =>
  a.deal === b.deal && a.merit === b.merit && a.record.seed === b.record.seed;

/** Scores that wait for a name, a network or the server. */
export class Outbox {
  constructor(private readonly vault: Vault) {}

  /** The newest first. */
  get scores(): PendingScore[] {
    return this.vault.read('outbox', (data) => validate(schema, data, 'outbox', 'invalid-save')) ?? [];
  }

  /** @deprecated The earlier name of `scores`. */
  get letters(): PendingScore[] {
    return this.scores;
  }

  /** Keeps this game, which is owed its rank, and the best of each deal. Past the limit, the oldest go. */
  add(score: PendingScore): void {
    const all = [score, ...this.scores.filter((other) => !sameScore(other, score))];
    const bestOf = (deal: string): PendingScore =>
      all.filter((other) => other.deal === deal).reduce((best, other) => (other.merit > best.merit ? other : best));
    let size = 0;
    const kept = all.filter((each) => {
      if (each !== score && each !== bestOf(each.deal)) return false;
      size += JSON.stringify(each).length;
      return each === score || size <= MAX_CHARACTERS;
    });
    this.vault.write('outbox', kept);
  }

  remove(score: PendingScore): void {
    this.vault.write(
      'outbox',
      this.scores.filter((other) => !sameScore(other, score)),
    );
  }

  clear(): void {
    this.vault.remove('outbox');
  }
}
