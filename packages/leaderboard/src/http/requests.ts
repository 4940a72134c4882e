import { parseJson, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { HttpError, orThrow } from '../http-error';
import { ID, playerId } from '../ids';
import type { Limits } from '../limits';
import { readName } from '../name';
import type { PageQuery } from '../store/pages';
import { POSITION } from '../store/position';
import type { Player } from '../store/submit';

const DEFAULT_PAGE_SIZE = 20;

const seed = z.int().check(z.minimum(0), z.maximum(0xffff_ffff));
const listFields = {
  rules: z.string(),
  version: z.int().check(z.minimum(1)),
  config: z.custom((config) => config !== undefined, 'is missing'),
};

const scoreSchema = z.object({
  player: z.string().check(z.regex(ID, 'must be 32 hex digits')),
  name: z.string(),
  record: z.object({ ...listFields, seed, moves: z.array(z.unknown()) }),
});
const lookUpSchema = z.object({ ...listFields, seed: z.optional(seed) });
const renameSchema = z.object({ name: z.string() });

const invalid = (message: string): HttpError => new HttpError(400, 'invalid-request', message);

function readBody<T>(schema: z.ZodMiniType<T>, body: string): T {
  const json = parseJson(body, 'body', 'invalid-json');
  // Not the parser's own message, which quotes the text and so perhaps the secret.
  if (!json.ok) throw new HttpError(400, 'invalid-json', 'body is not JSON');
  return orThrow(400, validate(schema, json.value, 'body', 'invalid-request'));
}

/** Checks all of a `POST /scores` that needs no replay, and gives who sent it. */
export function readScore(body: string, limits: Limits): Player {
  const { player, name, record } = readBody(scoreSchema, body);
  if (record.moves.length > limits.moves) {
    throw new HttpError(
      422,
      'move-limit',
      `record has ${record.moves.length} moves, over the limit of ${limits.moves}`,
    );
  }
  return { id: playerId(player), name: orThrow(400, readName(name, limits.nameLength)) };
}

export function checkLookUp(body: string): void {
  readBody(lookUpSchema, body);
}

export const readRename = (body: string, limits: Limits): string =>
  orThrow(400, readName(readBody(renameSchema, body).name, limits.nameLength));

/** The id of the player in an `Authorization` header. */
export function readBearer(header: string | undefined): string {
  const [, secret = ''] = /^Bearer +(.*)$/i.exec(header ?? '') ?? [];
  if (ID.test(secret)) return playerId(secret);
  throw new HttpError(401, 'invalid-player', 'the Authorization header must be "Bearer" and a player of 32 hex digits');
}

export function readPageQuery(
  list: string,
  { limit, after, around }: Partial<Record<string, string>>,
  authorization: string | undefined,
  { pageSize }: Limits,
): PageQuery {
  if (!ID.test(list)) throw invalid("a list's id must be 32 hex digits");
  if (limit !== undefined && !/^0*[1-9]\d*$/.test(limit)) throw invalid('limit must be a whole number from 1');
  if (Number(limit) > pageSize) throw new HttpError(400, 'page-limit', `a page has a limit of ${pageSize} entries`);
  if (after !== undefined && !POSITION.test(after)) throw invalid('after must be the "next" of an earlier page');
  if (around !== undefined && around !== 'me') throw invalid('around must be "me"');
  if (around && after) throw invalid('give after or around, not both');
  // Another scheme is meant for a proxy, such as the password of a staging site.
  const named = around || /^Bearer\b/i.test(authorization ?? '');
  return {
    list: list.toLowerCase(),
    limit: Number(limit ?? Math.min(DEFAULT_PAGE_SIZE, pageSize)),
    after,
    around: around !== undefined,
    player: named ? readBearer(authorization) : undefined,
  };
}
