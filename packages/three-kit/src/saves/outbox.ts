import { type GameRecord, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { recordSchema } from './record-schema';
import type { Vault } from './vault';

/** A finished game that waits to be sent. */
export interface Letter {
  /** The id of its deal. */
  readonly deal: string;
  /** Higher is better. */
  readonly merit: number;
  readonly record: GameRecord;
}

const schema = z.array(z.looseObject({ deal: z.string(), merit: z.number(), record: recordSchema }));

/** A tenth of what a browser gives an origin, which five games may share. */
const MAX_CHARACTERS = 500_000;

export const sameLetter = (a: Letter, b: Letter): boolean =>
  a.deal === b.deal && a.merit === b.merit && a.record.seed === b.record.seed;

/** Scores that wait for a name, a network or the server. */
export class Outbox {
  constructor(private readonly vault: Vault) {}

  /** The newest first. */
  get letters(): Letter[] {
    return this.vault.read('outbox', (data) => validate(schema, data, 'outbox', 'invalid-save')) ?? [];
  }

  /** Keeps this game, which is owed its rank, and the best of each deal. Past the limit, the oldest go. */
  add(letter: Letter): void {
    const all = [letter, ...this.letters.filter((other) => !sameLetter(other, letter))];
    const bestOf = (deal: string): Letter =>
      all.filter((other) => other.deal === deal).reduce((best, other) => (other.merit > best.merit ? other : best));
    let size = 0;
    const kept = all.filter((each) => {
      if (each !== letter && each !== bestOf(each.deal)) return false;
      size += JSON.stringify(each).length;
      return each === letter || size <= MAX_CHARACTERS;
    });
    this.vault.write('outbox', kept);
  }

  remove(letter: Letter): void {
    this.vault.write(
      'outbox',
      this.letters.filter((other) => !sameLetter(other, letter)),
    );
  }

  clear(): void {
    this.vault.remove('outbox');
  }
}
