import { type Fault, type GameRecord, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { recordSchema } from '../saves/record-schema';

/** Why a request failed. The code is `unreachable` when the answer, if any, was not the ranking server's. */
export interface Trouble extends Fault {
  readonly status: number;
  /** What `Retry-After` asks for, or 0. */
  readonly waitMs: number;
}

export type Answer<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Trouble };

// A server of the first release gives no `place` and no `tag`.
const place = z.optional(z.number());
const standing = z.object({ id: z.string(), rank: z.number(), place });
const list = z.object({ id: z.string() });
const receiptSchema = z.object({
  score: z.number(),
  lists: z.object({ allTime: standing, seed: standing }),
  name: z.optional(z.string()),
});
const listsSchema = z.object({ allTime: list, seed: z.optional(list) });
const pageSchema = z.object({
  total: z.number(),
  entries: z.array(
    z.object({
      rank: z.number(),
      place,
      name: z.string(),
      tag: z.optional(z.string()),
      score: z.number(),
      you: z.optional(z.boolean()),
    }),
  ),
});
const membershipSchema = z.object({ name: z.optional(z.string()), withdrawn: z.boolean() });
const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

export type Receipt = z.infer<typeof receiptSchema>;
export type Membership = z.infer<typeof membershipSchema>;
export type ListPage = z.infer<typeof pageSchema>;

const TIMEOUT_MS = 15_000;
const noBody = z.optional(z.never());

export const UNREACHABLE = { code: 'unreachable', message: 'The ranking server cannot be reached' };

/** `Retry-After` is seconds or a date. */
function waitAskedBy(response: Response | undefined): number {
  const text = response?.headers.get('retry-after') ?? '';
  return Math.max(0, (/^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now()) || 0);
}

/** The routes of `@puzzle/leaderboard`. Nothing throws. */
export class RankingClient {
  constructor(private readonly server: string) {}

  send(player: string, name: string, record: GameRecord): Promise<Answer<Receipt>> {
    return this.ask('POST', 'scores', receiptSchema, { player, name, record });
  }

  /** As `send`, but it undoes nothing that another device has done: a new name stays, and so does a withdrawal. */
  sendKeepingName(player: string, name: string, record: GameRecord): Promise<Answer<Receipt>> {
    return this.ask('POST', 'scores', receiptSchema, { player, name, record, keepName: true });
  }

  /** The id of the list for a config, or with a seed for one deal of it. */
  async findList(game: Pick<GameRecord, 'rules' | 'version' | 'config'> & { seed?: number }): Promise<Answer<string>> {
    const lists = await this.ask('POST', 'lists', listsSchema, game);
    return lists.ok ? { ok: true, value: (lists.value.seed ?? lists.value.allTime).id } : lists;
  }

  top(id: string, limit: number, secret?: string): Promise<Answer<ListPage>> {
    return this.ask('GET', `lists/${id}?limit=${limit}`, pageSchema, undefined, secret);
  }

  around(id: string, limit: number, secret: string): Promise<Answer<ListPage>> {
    return this.ask('GET', `lists/${id}?around=me&limit=${limit}`, pageSchema, undefined, secret);
  }

  /** The game behind an entry, which its `tag` names. */
  record(id: string, tag: string): Promise<Answer<GameRecord>> {
    return this.ask('GET', `lists/${id}/records/${encodeURIComponent(tag)}`, recordSchema);
  }

  rename(secret: string, name: string): Promise<Answer<undefined>> {
    return this.ask('PATCH', 'player', noBody, { name }, secret);
  }

  forget(secret: string): Promise<Answer<undefined>> {
    return this.ask('DELETE', 'player', noBody, undefined, secret);
  }

  membership(secret: string): Promise<Answer<Membership>> {
    return this.ask('GET', 'player', membershipSchema, undefined, secret);
  }

  /** As `rename`, but it also names a player who has no entry yet, and ends a withdrawal. */
  join(secret: string, name: string): Promise<Answer<undefined>> {
    return this.ask('PATCH', 'player', noBody, { name, join: true }, secret);
  }

  /** As `forget`, but the server then refuses `sendKeepingName` until the player joins again. */
  withdraw(secret: string): Promise<Answer<undefined>> {
    return this.ask('DELETE', 'player?withdraw=true', noBody, undefined, secret);
  }

  private async ask<T>(
    method: string,
    path: string,
    schema: z.ZodMiniType<T>,
    body?: unknown,
    secret?: string,
  ): Promise<Answer<T>> {
    const headers = new Headers();
    if (body) headers.set('content-type', 'application/json');
    if (secret) headers.set('authorization', `Bearer ${secret}`);
    const url = `${this.server.replace(/\/+$/, '')}/${path}`;
    const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
    // A request while offline would only log an error.
    const offline = globalThis.navigator?.onLine === false;
    const response = offline ? undefined : await fetch(url, request).catch(() => undefined);
    const json = response?.status === 204 ? undefined : await response?.json().catch(() => null);
    const answer = response?.ok ? validate(schema, json, 'answer', 'unreachable') : undefined;
    if (answer?.ok) return answer;
    const error = z.safeParse(errorSchema, json).data?.error ?? UNREACHABLE;
    return { ok: false, error: { ...error, status: response?.status ?? 0, waitMs: waitAskedBy(response) } };
  }
}
