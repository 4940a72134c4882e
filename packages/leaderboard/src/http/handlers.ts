import type { AllowList } from '../allow-list/allow-list';
import type { ListIds, Page } from '../answers';
import { HttpError } from '../http-error';
import { listId } from '../ids';
import type { Metrics } from '../metrics';
import type { Settings } from '../options';
import { unpackRecord } from '../packed-record';
import { rankGame } from '../rank-game';
import type { RulesRunner } from '../replay/rules-runner';
import { joinPlayer, leave, membershipOf } from '../store/membership';
import type { WatchedDatabase } from '../store/outages';
import { findList, readPage } from '../store/pages';
import { renamePlayer } from '../store/players';
import { recordOf } from '../store/records';
import { clientOf, type HttpContext } from './client';
import { describeRoutes } from './openapi';
import type { RateLimits } from './rate-limit';
import { readBody } from './read-body';
import {
  checkLookUp,
  readBearer,
  readPageQuery,
  readRecordPath,
  readRename,
  readScore,
  readWithdraw,
} from './requests';
import type { RouteName } from './routes';
import { spaced } from './spaced';

/** A check writes to the disk, and has no rate limit. */
const HEALTH_GAP_MS = 100;

export interface Services {
  readonly settings: Settings;
  readonly runner: RulesRunner;
  readonly database: WatchedDatabase;
  readonly metrics: Metrics;
  readonly allowList?: AllowList;
}

type Handlers = Record<RouteName, (context: HttpContext) => Promise<Response> | Response>;

export function createHandlers(services: Services, overRateLimit: RateLimits): Handlers {
  const { settings, runner, database, metrics, allowList } = services;
  const { limits, proxies } = settings;
  const checkWritable = spaced(database.checkWritable, HEALTH_GAP_MS);
  let description: object | undefined;

  return {
    async sendGame(context) {
      const body = await readBody(context, limits.bodyBytes);
      const player = readScore(body, limits);
      const client = clientOf(context, proxies);
      const replayed = await runner.replay(body, client);
      const countNewConfig = (): HttpError | undefined => overRateLimit('configs', client);
      const ranked = await rankGame({ database, limits, allowList, countNewConfig }, player, replayed);
      metrics.games.inc({ rules: replayed.listKey.rules });
      return context.json(ranked, 201);
    },

    async findLists(context) {
      const body = await readBody(context, limits.bodyBytes);
      checkLookUp(body);
      const listKey = await runner.lookUp(body, clientOf(context, proxies));
      return context.json({
        allTime: { id: listId({ ...listKey, seed: undefined }) },
        seed: listKey.seed === undefined ? undefined : { id: listId(listKey) },
      } satisfies ListIds);
    },

    async readPage(context) {
      const { req } = context;
      const query = readPageQuery(req.param(), req.query(), req.header('Authorization'), limits);
      const { list, page } = await database.read(async (tables) => {
        const list = await findList(tables, query.list);
        return { list, page: await readPage(tables, list, query) };
      });
      return context.json({ name: allowList?.nameOf(query.list, list), ...page } satisfies Page);
    },

    async readRecord(context) {
      const { list, tag } = readRecordPath(context.req.param());
      const packed = await database.read((tables) => recordOf(tables, list, tag));
      if (packed === undefined) throw new HttpError(404, 'no-entry', 'no single entry of that list has that tag');
      if (!packed) throw new HttpError(404, 'no-record', 'the record of that entry was not kept');
      return context.body(unpackRecord(packed), 200, { 'Content-Type': 'application/json' });
    },

    async readPlayer(context) {
      const id = readBearer(context.req.header('Authorization'));
      return context.json(await database.read((tables) => membershipOf(tables, id)));
    },

    async renamePlayer(context) {
      const id = readBearer(context.req.header('Authorization'));
      const { name, join } = readRename(await readBody(context, limits.bodyBytes), limits);
      await database.write((tables) => (join ? joinPlayer : renamePlayer)(tables, { id, name }));
      return context.body(null, 204);
    },

    async deletePlayer(context) {
      await leave(database, readBearer(context.req.header('Authorization')), readWithdraw(context.req.query()));
      return context.body(null, 204);
    },

    async checkHealth(context) {
      await checkWritable();
      return context.json({ status: 'ok', rules: runner.versions, limits });
    },

    readMetrics: async (context) => context.body(await metrics.text(), 200, { 'Content-Type': metrics.contentType }),

    describeRoutes(context) {
      description ??= describeRoutes();
      return context.json(description);
    },
  };
}
