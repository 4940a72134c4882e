import { parseJson, validate } from '@puzzle/engine';
import type * as z from 'zod/mini';
import { HttpError, orThrow } from '../http-error';
import { ID, playerId } from '../ids';
import type { Limits } from '../limits';
import { readName } from '../name';
import type { Sender } from '../rank-game';
import type { PageQuery } from '../store/pages';
import {
  deleteQuerySchema,
  listPathSchema,
  lookUpSchema,
  pageQuerySchema,
  recordPathSchema,
  renameSchema,
  scoreSchema,
} from './schemas';

const DEFAULT_PAGE_SIZE = 20;

/** An error names the parameter, after `owner`. */
function checkParameters<T>(schema: z.ZodMiniType<T>, parameters: unknown, owner = ''): T {
  const checked = validate(schema, parameters, '', 'invalid-request');
  if (checked.ok) return checked.value;
  throw new HttpError(400, checked.error.code, checked.error.message.replace('.', owner));
}

function checkJson<T>(schema: z.ZodMiniType<T>, body: string): T {
  const json = parseJson(body, 'body', 'invalid-json');
  // Not the parser's own message, which quotes the text and so perhaps the secret.
  if (!json.ok) throw new HttpError(400, 'invalid-json', 'body is not JSON');
  return orThrow(400, validate(schema, json.value, 'body', 'invalid-request'));
}

/** Checks all of a `POST /scores` that needs no replay, and gives who sent it. */
export function readScore(body: string, limits: Limits): Sender {
  const { player, name, record, keepName } = checkJson(scoreSchema, body);
  if (record.moves.length > limits.moves) {
    throw new HttpError(
      422,
      'move-limit',
      `record has ${record.moves.length} moves, over the limit of ${limits.moves}`,
    );
  }
  return { id: playerId(player), name: orThrow(400, readName(name, limits.nameLength)), keepName };
}

export function checkLookUp(body: string): void {
  checkJson(lookUpSchema, body);
}

export function readRename(body: string, limits: Limits): { name: string; join?: boolean } {
  const { name, join } = checkJson(renameSchema, body);
  return { name: orThrow(400, readName(name, limits.nameLength)), join };
}

/** Whether a `DELETE /player` asks that the player be kept out. */
export const readWithdraw = (query: unknown): boolean => checkParameters(deleteQuerySchema, query).withdraw === 'true';

/** The id of the player in an `Authorization` header. */
export function readBearer(header: string | undefined): string {
  const [, secret = ''] = /^Bearer +(.*)$/i.exec(header ?? '') ?? [];
  if (ID.test(secret)) return playerId(secret);
  throw new HttpError(401, 'invalid-player', 'the Authorization header must be "Bearer" and a player of 32 hex digits');
}

export function readRecordPath(params: unknown): { list: string; tag: string } {
  const { id, tag } = checkParameters(recordPathSchema, params, 'the ');
  return { list: id.toLowerCase(), tag: tag.toLowerCase() };
}

export function readPageQuery(
  params: unknown,
  query: unknown,
  authorization: string | undefined,
  { pageSize }: Limits,
): PageQuery {
  const { id } = checkParameters(listPathSchema, params, "a list's ");
  const { limit, after, around } = checkParameters(pageQuerySchema, query);
  if (Number(limit) > pageSize) throw new HttpError(400, 'page-limit', `a page has a limit of ${pageSize} entries`);
  if (around && after) throw new HttpError(400, 'invalid-request', 'give after or around, not both');
  // Another scheme is meant for a proxy, such as the password of a staging site.
  const named = around || /^Bearer\b/i.test(authorization ?? '');
  return {
    list: id.toLowerCase(),
    limit: Number(limit ?? Math.min(DEFAULT_PAGE_SIZE, pageSize)),
    after,
    around: around !== undefined,
    player: named ? readBearer(authorization) : undefined,
  };
}
